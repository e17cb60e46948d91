package dev.subsoil.examples.dig;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.KeptGame;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.dig.window.Session;
import dev.subsoil.examples.dig.window.WatchedSession;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Sitting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    @Option(
            names = "--save",
            paramLabel = "SAVE",
            description = "The file of F5 and F9. The default is in the data folder.")
    private @Nullable Path save;

    @Option(
            names = "--record",
            paramLabel = "REPLAY",
            description = "Writes a replay of the last game when the window closes.")
    private @Nullable Path record;

    @Mixin
    private final DataFolder data = new DataFolder();

    /** Plays a preset or a config file until the window is closed. */
    public void play(String game) {
        if (watch && Games.isPreset(game)) {
            throw new SubsoilException("--watch needs a config file, and " + game + " is a preset; put {\"extends\": \""
                    + game + "\"} in a file, and watch that");
        }
        start.guard()
                .writes("--save", save, FileKind.DIG_SAVE)
                .writes("--record", record, FileKind.DIG_REPLAY)
                .check();
        LiveSession live = session(game);
        Session session = watch
                ? new WatchedSession(live, onFile -> start.options().config(Path.of(game), onFile), System.err::println)
                : live;
        KeptGame kept = live.kept();
        new Sitting(DigWindow.open(session), Optional.of(kept.keeper())).finish(System.err::println, tidings -> {
            if (record != null) {
                SaveFiles.write(record, DigJson.write(kept.recorder().replay()));
            }
        });
    }

    private LiveSession session(String game) {
        List<String> notes = new ArrayList<>();
        Resumed<DigCombat, DigInput, DigSnapshot> begun = start.game(game, notes::add);
        KeptGame kept =
                new KeptGame(new Shelves(data).of(game), begun, start.resumed().orElse(null));
        Optional.ofNullable(save).ifPresent(kept::quickSaveTo);
        LiveSession session = new LiveSession(kept, System.err::println);
        notes.forEach(session::warn);
        if (bot) {
            session.handToBot();
        }
        return session;
    }
}
