package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay on a game that the host draws as it would a live one.
 *
 * @param <G> the game
 */
public final class Playback<G extends Simulation<?, ?, ?>> {
    /** Bounds the memory that seeking takes, however long the replay is. */
    private static final int MOST_KEYFRAMES = 256;

    private final G game;
    final Opaque opaque = Opaque.FIELDS;

    private final Track<?, ?, ?> track;
    /** Frame time towards the next step. */
    private long banked;

    private Playback(G game, Track<?, ?, ?> track) {
        this.game = game;
        this.track = track;
    }

    /**
     * Opens a replay at its start.
     *
     * @param open makes a game from a snapshot, as {@code DigCombat::from} does
     */
    public static <I, E, S, G extends Simulation<I, E, S>> Playback<G> of(Replay<I, S> replay, Function<S, G> open) {
        return of(replay, open, MOST_KEYFRAMES);
    }

    /**
     * Opens a replay of a game so large that it must keep fewer copies of it to seek from than the usual 256.
     *
     * @throws IllegalArgumentException if {@code mostCopies} is below 1
     */
    public static <I, E, S, G extends Simulation<I, E, S>> Playback<G> of(
            Replay<I, S> replay, Function<S, G> open, int mostCopies) {
        if (mostCopies < 1) {
            throw new IllegalArgumentException("mostCopies: " + mostCopies + " is too small; it must be 1 or more");
        }
        G game = open.apply(replay.start());
        return new Playback<>(game, new Track<>(replay, game, mostCopies));
    }

    /** Returns the game, always the same object. Read it and drain it, but leave the stepping to this class. */
    public G game() {
        return game;
    }

    /** Returns the number of steps played. */
    public int position() {
        return track.position;
    }

    /** Returns the number of steps in the replay. */
    public int length() {
        return track.replay.length();
    }

    /**
     * Lets {@code dt} seconds pass and plays the steps that are due, at the pace that they were recorded at. Multiply
     * {@code dt} to play faster or slower.
     *
     * @throws IllegalArgumentException if {@code dt} is below -0.25, not a number or over an hour; nothing changes
     * @throws SubsoilException if a host's rule fails, as it did in the game; that step has been played
     */
    public void tick(double dt) {
        banked += FrameTime.units(dt);
        while (position() < length() && banked >= track.unitsOfNextStep()) {
            banked -= track.unitsOfNextStep();
            track.step();
        }
    }

    /** Returns how far time has come towards the next step, from 0 to 1. Draw with this, not the game's own alpha. */
    public double alpha() {
        return position() == length() ? 1 : (double) banked / (double) Math.max(1, track.unitsOfNextStep());
    }

    /**
     * Plays one step, keeping its events for the host, and returns false if there was none left.
     *
     * @throws SubsoilException if a host's rule fails, as it did in the game; the step has been played
     */
    public boolean step() {
        banked = 0;
        return track.step();
    }

    /**
     * Jumps to the moment after a number of steps, dropping the events and the rules' failures on the way.
     *
     * @throws IllegalArgumentException if {@code position} is not 0 to {@link #length}
     */
    public void seek(int position) {
        if (position < 0 || position > length()) {
            throw new IllegalArgumentException(
                    "position: " + position + " is out of range; it must be 0 to " + length());
        }
        banked = 0;
        track.seek(position);
    }

    private static final class Track<I, E, S> {
        private final Replay<I, S> replay;
        private final Simulation<I, E, S> game;
        private final List<Simulation<I, E, S>> keyframes = new ArrayList<>();
        private final int interval;
        private int position;

        Track(Replay<I, S> replay, Simulation<I, E, S> game, int mostKeyframes) {
            this.replay = replay;
            this.game = game;
            this.interval = Math.max(Replay.CHECKSUM_INTERVAL, replay.length() / mostKeyframes + 1);
            keyframes.add(game.copy());
        }

        long unitsOfNextStep() {
            return Math.round(game.stepSeconds(replay.inputs().get(position)) * FrameTime.UNITS_PER_SECOND);
        }

        boolean step() {
            if (position == replay.length()) {
                return false;
            }
            SubsoilException failure = advance();
            if (failure != null) {
                throw failure;
            }
            return true;
        }

        private @Nullable SubsoilException advance() {
            SubsoilException failure = Steps.playThrough(game, replay.inputs().get(position));
            if (++position == keyframes.size() * interval) {
                keyframes.add(game.copy());
            }
            return failure;
        }

        void seek(int target) {
            int nearest = Math.min(target / interval, keyframes.size() - 1);
            if (target < position || nearest * interval > position) {
                game.rewindTo(keyframes.get(nearest));
                position = nearest * interval;
            }
            while (position < target) {
                advance();
            }
            game.drain();
        }
    }
}
