package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that one save file holds. It is immutable, so another thread can write it.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 * @param snapshot the game as it stood
 * @param recording the play that led there, if it was recorded
 */
@ViaJackson2
public record SavedGame<I, S>(S snapshot, Optional<Replay<I, S>> recording) {
    /**
     * Makes the game again, and carries its recording on. Without one, recording starts here.
     *
     * @param open makes a game from a snapshot, as {@code DigCombat::from} does
     * @throws dev.subsoil.core.InvalidDataException if the recording does not lead to the snapshot
     */
    public <G extends Simulation<I, ?, S>> Resumed<G, I, S> resume(Function<S, G> open) {
        G game = open.apply(snapshot);
        return new Resumed<>(
                game, recording.isPresent() ? Recorder.resume(game, recording.get()) : Recorder.start(game));
    }
}
