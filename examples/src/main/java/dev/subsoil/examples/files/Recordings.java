package dev.subsoil.examples.files;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Keeps a game's recording beside its save, so that it carries on when the save is loaded. */
public final class Recordings {
    private Recordings() {}

    public static Path beside(Path save) {
        return save.resolveSibling(save.getFileName() + ".replay");
    }

    /** Writes a save and its recording. The save is written even if the recording cannot be. */
    public static void save(Path save, String saveJson, Supplier<String> replayJson) {
        try {
            keep(save, replayJson.get());
        } finally {
            SaveFiles.write(save, saveJson);
        }
    }

    /** Call this before writing the save: after a crash between the two, a recording that is ahead still resumes. */
    public static void keep(Path save, String replayJson) {
        boolean isStream = Files.exists(save)
                && (!Files.isRegularFile(save)
                        || Path.of("/dev").equals(save.getParent())
                        || save.startsWith("/dev/fd"));
        if (!isStream) {
            SaveFiles.write(beside(save), replayJson);
        }
    }

    /** Records a game that was loaded from a save. If its old recording is of no use, a note says why. */
    public static <I, S> Recorder<I, S> resume(
            Simulation<I, ?, S> game, Path save, Function<String, Replay<I, S>> readReplay, Consumer<String> note) {
        if (!Files.exists(beside(save))) {
            note.accept("The save has no recording beside it, so a new one starts here.");
            return Recorder.start(game);
        }
        try {
            return Recorder.resume(
                    game, UserFiles.read(beside(save), bytes -> readReplay.apply(SaveFiles.decode(bytes))));
        } catch (SubsoilException unusable) {
            note.accept("A new recording starts here: " + unusable.getMessage());
            return Recorder.start(game);
        }
    }
}
