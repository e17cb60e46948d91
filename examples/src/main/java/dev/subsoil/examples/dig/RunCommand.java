package dev.subsoil.examples.dig;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.files.FileKind;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays without a window. */
@Command(
        name = "run",
        description = "Plays without a window, until the inputs, the seconds or the game end.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class RunCommand implements Runnable {
    private static final int BOT_SECONDS = 120;
    private static final int MOST_SECONDS = Replay.MAX_STEPS / DigCombat.STEPS_PER_SECOND;
    private static final int MOST_FPS = 1000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = Games.DESCRIPTION)
    private String name;

    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(
            names = "--inputs",
            paramLabel = "FILE",
            description =
                    "Plays lines of STEPS MOVE [fire], such as \"30 left\", and of command NAME [VALUE]. Further seats follow bars: \"30 left | up\".")
    private @Nullable Path inputs;

    @Option(names = "--bot", description = "Lets the bot play every seat.")
    private boolean bot;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Stops after this much game time. The bot's default is " + BOT_SECONDS + ".")
    private @Nullable Double seconds;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Calls tick at this frame rate, in place of step. The game comes out the same.")
    private @Nullable Integer fps;

    @Option(names = "--save", paramLabel = "SAVE", description = "Saves the game and its recording at the end.")
    private @Nullable Path save;

    @Option(
            names = "--record",
            paramLabel = "REPLAY",
            description = "Writes a replay. After --load it goes back to the start of the save's recording.")
    private @Nullable Path record;

    @Option(names = "--json", description = "Prints each event, and then the final state, as lines of JSON.")
    private boolean json;

    @Override
    public void run() {
        checkOptions();
        int steps = steps(seconds != null ? seconds : bot ? BOT_SECONDS : MOST_SECONDS);
        Resumed<DigCombat, DigInput, DigSnapshot> begun =
                start.game(name, spec.commandLine().getErr()::println);
        DigCombat game = begun.game();
        InputScript script = inputs == null ? null : Games.read(inputs, text -> InputScript.parse(text, game));
        Function<DigCombat, DigInput> bots = Bot.perfect().inAllSeats();
        try (Recorder<DigInput, DigSnapshot> recorder = begun.recorder()) {
            if (script == null) {
                recorder.markAssisted();
                play(game, steps, () -> game.status() == DigStatus.GAME_OVER ? null : bots.apply(game));
            } else {
                play(game, Math.min(steps, script.length()), script::next);
            }
            if (save != null) {
                SaveFiles.write(save, DigJson.write(recorder.save()));
            }
            if (record != null) {
                SaveFiles.write(record, DigJson.write(recorder.replay()));
            }
        }
        printEnd(game);
    }

    /** Returns the steps in the time that {@code --seconds} gives. */
    static int steps(double seconds) {
        if (!(seconds >= 0 && seconds <= MOST_SECONDS)) {
            throw new SubsoilException("--seconds: " + seconds + " is out of range; it must be 0 to " + MOST_SECONDS);
        }
        return (int) Math.round(DigCombat.STEPS_PER_SECOND * seconds);
    }

    private void checkOptions() {
        if (bot == (inputs != null)) {
            throw new SubsoilException("give either --inputs FILE or --bot" + (bot ? ", not both" : ""));
        } else if (fps != null && (fps < 1 || fps > MOST_FPS)) {
            throw new SubsoilException("--fps: " + fps + " is out of range; it must be 1 to " + MOST_FPS);
        }
        start.guard()
                .reads("--inputs", inputs)
                .writes("--save", save, FileKind.DIG_SAVE)
                .writes("--record", record, FileKind.DIG_REPLAY)
                .check();
    }

    private void play(DigCombat game, long steps, Supplier<@Nullable DigInput> source) {
        Consumer<DigInput> stepper = fps == null ? game::step : new FrameDriver(game, fps)::step;
        printEvents(game);
        for (long step = 0; step < steps; step++) {
            DigInput input = source.get();
            if (input == null) {
                return;
            }
            if (game.status() != DigStatus.GAME_OVER
                    || !FrameDriver.buttons(input).equals(input)) {
                stepper.accept(input);
                printEvents(game);
            }
        }
    }

    private void printEvents(DigCombat game) {
        for (DigEvent event : game.drain()) {
            if (json) {
                spec.commandLine().getOut().println(DigJson.write(event));
            }
        }
    }

    private void printEnd(DigCombat game) {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(GameText.endLine(game));
        } else {
            out.println(GameText.summary(game));
            out.println(GameText.field(game));
        }
    }
}
