package dev.subsoil.core.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import java.util.List;

/** Finds the place of a loaded game in its recording. */
final class Resumption {
    private Resumption() {}

    /** Returns how many of a recording's steps lead to a game, or throws if none do. */
    static <I, E, S> int stepsLeadingTo(Simulation<I, E, S> game, Replay<I, S> recording) {
        Simulation<I, E, S> past = atStartOf(recording, game);
        long first = past.stepCount();
        long steps = game.stepCount() - first;
        if (steps < 0 || steps > recording.length()) {
            throw refusal("it holds steps " + first + " to " + (first + recording.length())
                    + ", but the game is at step " + game.stepCount());
        }
        if (checksumAfter((int) steps, recording, past) != game.checksum()) {
            throw refusal("it is of another game, which stood differently at step " + game.stepCount());
        }
        return (int) steps;
    }

    /** A checksum leaves out the config, but a game takes on only the state of one with the same config. */
    private static <I, E, S> Simulation<I, E, S> atStartOf(Replay<I, S> recording, Simulation<I, E, S> game) {
        Simulation<I, E, S> past = game.copy();
        try {
            past.restore(recording.start());
            game.copy().rewindTo(past);
            return past;
        } catch (InvalidDataException | IllegalArgumentException otherConfig) {
            String where = game.differenceFrom(recording.start())
                    .map(found -> " (" + found + ")")
                    .orElse("");
            throw refusal("it is of another config" + where);
        }
    }

    /** The usual case plays nothing, so a game may be saved and resumed after every move. */
    private static <I> long checksumAfter(int steps, Replay<I, ?> recording, Simulation<I, ?, ?> start) {
        if (steps == recording.length()) {
            List<Long> checksums = recording.checksums();
            return checksums.get(checksums.size() - 1);
        }
        try {
            recording.inputs().subList(0, steps).forEach(start::step);
        } catch (IllegalArgumentException | SubsoilException refused) {
            throw refusal("the game refuses one of its inputs: " + refused.getMessage());
        }
        return start.checksum();
    }

    private static InvalidDataException refusal(String reason) {
        return new InvalidDataException("", "the recording does not lead to this game: " + reason);
    }
}
