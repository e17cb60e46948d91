package dev.subsoil.examples.dig;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.MatchBot;
import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.net.Connection;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that {@code host} and {@code join} share, and the playing of their match. */
@SuppressWarnings("NullAway.Init") // Picocli fills in the field.
final class MatchRun {
    private static final int LONGEST_DELAY_MILLIS = 2000;
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / DigCombat.STEPS_PER_SECOND;

    /** How long a signal waits for the match to be left and its replay written. */
    private static final int LEAVING_SECONDS = 5;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--bot", description = "Lets the bot play your seat.")
    private boolean bot;

    @Option(
            names = "--json",
            description = "Opens no window. Prints each confirmed event, and then the final state, as lines of JSON.")
    private boolean json;

    @Option(
            names = "--record",
            paramLabel = "REPLAY",
            description = "Writes a replay of the confirmed steps, however the match ends.")
    private @Nullable Path record;

    @Option(
            names = "--delay",
            paramLabel = "MS",
            description = "Holds back each packet that arrives, to try a slow network.")
    private int delayMillis;

    @Mixin
    private final DataFolder data = new DataFolder();

    private volatile boolean signalled;

    /**
     * Plays a match to its end.
     *
     * @param connect opens the connection, with a delay
     * @param invite tells the guests of an open connection, and returns what its window shows them; empty for a guest
     * @throws SubsoilException if the match was refused or cut short, once its replay is written
     */
    void play(IntFunction<Connection> connect, String title, Function<Connection, String> invite) {
        if (delayMillis < 0 || delayMillis > LONGEST_DELAY_MILLIS) {
            throw new SubsoilException(
                    "--delay: " + delayMillis + " is out of range; it must be 0 to " + LONGEST_DELAY_MILLIS);
        }
        new FileGuard().writes("--record", record, FileKind.DIG_REPLAY).check();
        try (Connection connection = connect.apply(delayMillis)) {
            String invited = invite.apply(connection);
            if (json) {
                playWithoutWindow(connection);
            } else {
                MatchWindow.show(connection, title, bot, invited, data, () -> finish(connection.match()));
            }
            connection.failure().ifPresent(why -> {
                throw new SubsoilException(why);
            });
        }
    }

    private void playWithoutWindow(Connection connection) {
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> leaveOnSignal(finished)));
        try {
            Match match = connection.match();
            MatchBot player = new MatchBot();
            for (long last = System.nanoTime(); !match.isOver(); ) {
                long now = System.nanoTime();
                connection.tick((double) (now - last) / 1e9, bot ? player.next(match) : DigInput.NONE);
                last = now;
                if (signalled
                        || (match instanceof MatchHost && match.confirmed().status() == DigStatus.GAME_OVER)) {
                    match.leave();
                }
                match.drain().forEach(event -> spec.commandLine().getOut().println(DigJson.write(event)));
                match.drainNotices()
                        .forEach(notice -> spec.commandLine().getErr().println(notice.message()));
                LockSupport.parkNanos(now + FRAME_NANOS - System.nanoTime());
            }
            finish(match);
        } finally {
            finished.countDown();
        }
    }

    private void leaveOnSignal(CountDownLatch finished) {
        signalled = true;
        try {
            if (!finished.await(LEAVING_SECONDS, TimeUnit.SECONDS)) {
                spec.commandLine().getErr().println("The match could not be left in time.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void finish(Match match) {
        if (!match.hasGame()) {
            return;
        }
        if (record != null) {
            SaveFiles.write(record, DigJson.write(match.replay()));
        }
        spec.commandLine()
                .getOut()
                .println(json ? GameText.endLine(match.confirmed()) : GameText.summary(match.confirmed()));
    }
}
