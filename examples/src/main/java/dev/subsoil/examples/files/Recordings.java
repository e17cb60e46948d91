package dev.subsoil.examples.files;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Loads the saves of one game with their recordings. A recording that is of no use never costs the game itself. */
public record Recordings<I, S>(
        Function<String, SavedGame<I, S>> readSave,
        Function<String, S> readSnapshot,
        Function<String, Replay<I, S>> readReplay) {
    public static final Recordings<DigInput, DigSnapshot> DIG =
            new Recordings<>(DigJson::readSave, DigJson::readSnapshot, DigJson::readReplay);
    public static final Recordings<MinesInput, MinesSnapshot> MINES =
            new Recordings<>(MinesJson::readSave, MinesJson::readSnapshot, MinesJson::readReplay);

    /** Returns where releases before 2.0.0 kept the recording of a save. */
    public static Path beside(Path save) {
        return save.resolveSibling(save.getFileName() + ".replay");
    }

    /**
     * Carries on a saved game and its recording.
     *
     * @param open makes a game from a snapshot
     * @param warning is told why, if a new recording has to start here
     */
    public <G extends Simulation<I, ?, S>> Resumed<G, I, S> load(
            Path file, Function<S, G> open, Consumer<String> warning) {
        SavedGame<I, S> save = UserFiles.readText(file, text -> read(text, file, warning));
        G game = open.apply(save.snapshot());
        try {
            Optional<Replay<I, S>> recording = save.recording()
                    .or(() -> Optional.of(beside(file))
                            .filter(Files::exists)
                            .map(pair -> UserFiles.readText(pair, readReplay)));
            if (recording.isPresent()) {
                return new Resumed<>(game, Recorder.resume(game, recording.get()));
            }
        } catch (SubsoilException unusable) {
            warning.accept(lost(file, unusable));
        }
        return new Resumed<>(game, Recorder.start(game));
    }

    private SavedGame<I, S> read(String text, Path file, Consumer<String> warning) {
        try {
            return readSave.apply(text);
        } catch (InvalidDataException damaged) {
            S snapshot = readSnapshot.apply(text);
            warning.accept(lost(file, damaged));
            return new SavedGame<>(snapshot, Optional.empty());
        }
    }

    private static String lost(Path save, SubsoilException why) {
        return "The game goes on, but cannot be ranked, as the recording of " + save.getFileName() + " is of no use: "
                + why.getMessage();
    }
}
