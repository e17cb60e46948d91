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

/** Keeps a game's recording beside its save, so that it carries on when the save is loaded. */
public final class Recordings {
    private Recordings() {}

    public static Path beside(Path save) {
        return save.resolveSibling(save.getFileName() + ".replay");
    }

    /** Call this before writing the save: after a crash between the two, a recording that is ahead still resumes. */
    public static void keep(Path save, String replayJson) {
        boolean isStream = Files.exists(save) && (!Files.isRegularFile(save) || save.startsWith("/dev"));
        if (!isStream) {
            SaveFiles.write(beside(save), replayJson);
        }
    }

    /** Records a game that was loaded from a save. If its old recording is of no use, a note says why. */
    public static <I, S> Recorder<I, S> resume(
            Simulation<I, ?, S> game, Path save, Function<String, Replay<I, S>> readReplay, Consumer<String> note) {
        try {
            return Recorder.resume(
                    game, UserFiles.read(beside(save), bytes -> readReplay.apply(SaveFiles.decode(bytes))));
        } catch (SubsoilException unusable) {
            note.accept("The recording starts from the save, since " + unusable.getMessage());
            return Recorder.start(game);
        }
    }
}
