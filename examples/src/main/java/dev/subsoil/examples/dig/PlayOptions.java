package dev.subsoil.examples.dig;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigJson;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.dig.window.WatchedSession;
import dev.subsoil.examples.files.FileKind;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code play GAME}, and the window that they open. */
public final class PlayOptions {
    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(names = "--bot", description = "Lets the bot play, until B is pressed.")
    private boolean bot;

    @Option(names = "--watch", description = "Reloads a config file whenever it is saved, and keeps your place.")
    private boolean watch;

    @Option(names = "--save", paramLabel = "SAVE", description = "The file of F5 and F9. The default is in ~/.subsoil.")
    private @Nullable Path save;

    @Option(
            names = "--record",
            paramLabel = "REPLAY",
            description = "Writes a replay of the last game when the window closes.")
    private @Nullable Path record;

    /** Plays a preset or a config file until the window is closed. */
    public void play(String game) {
        if (watch && Games.isPreset(game)) {
            throw new SubsoilException("--watch needs a config file, and " + game + " is a preset; put {\"extends\": \""
                    + game + "\"} in a file, and watch that");
        }
        String title = Games.title(game);
        Path saveFile = save != null ? save : Games.usualSave(game);
        start.guard()
                .writes("--save", save, FileKind.DIG_SAVE)
                .writes("--record", record, FileKind.DIG_REPLAY)
                .check();
        LiveSession session = new LiveSession(title, start.game(game, System.err::println), saveFile);
        start.resumed().ifPresent(session::resumeRecordingOf);
        if (bot) {
            session.toggleBot();
        }
        DigWindow.show(
                watch
                        ? new WatchedSession(
                                session, onFile -> start.options().config(Path.of(game), onFile), System.err::println)
                        : session);
        if (record != null) {
            SaveFiles.write(record, DigJson.write(session.replay()));
        }
    }
}
