package dev.subsoil.core.replay;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Words;
import java.util.Optional;

/** Plays a replay's inputs on a trusted game and tests its claims. */
final class Verifier {
    private Verifier() {}

    static <I, S> Verdict verify(Replay<I, S> replay, Simulation<I, ?, S> game, int maxSteps) {
        if (replay.length() > maxSteps) {
            String message = "the replay has " + replay.length() + " steps, over the budget of " + maxSteps;
            return new Verdict(Verdict.Kind.TOO_LONG, message, game.outcome(), 0, 0);
        }
        Optional<String> difference = game.differenceFrom(replay.start());
        if (difference.isPresent()) {
            String start = replay.startsFromSave() ? "starts from a save, not" : "does not start";
            String message = "the replay " + start + " from the trusted game: " + difference.get();
            return new Verdict(Verdict.Kind.DIFFERENT_START, message, game.outcome(), 0, 0);
        }
        long firstStep = game.stepCount();
        if (replay.startsFromSave() != (firstStep > 0)) {
            String message = "the replay says that it starts from "
                    + (replay.startsFromSave() ? "a save" : "a new game") + ", but it starts at step " + firstStep;
            return new Verdict(Verdict.Kind.DIFFERENT_START, message, game.outcome(), 0, 0);
        }
        return play(replay, game, firstStep);
    }

    private static <I, S> Verdict play(Replay<I, S> replay, Simulation<I, ?, S> game, long firstStep) {
        int played = 0;
        int agreed = 0;
        for (int run = 0; run < replay.inputs.runCount(); run++) {
            I input = replay.inputs.inputOf(run);
            for (int left = replay.inputs.lengthOf(run); left > 0; left--) {
                try {
                    game.step(input);
                } catch (IllegalArgumentException | IndexOutOfBoundsException | SubsoilException refused) {
                    String message =
                            "the game refuses step " + (played + 1) + " of the replay: " + refused.getMessage();
                    return new Verdict(Verdict.Kind.DIVERGED, message, game.outcome(), agreed, played + 1);
                }
                if (game.stepCount() == firstStep + played) {
                    String message = "the game ends after " + played + " steps, but the replay has " + replay.length();
                    return new Verdict(Verdict.Kind.DIVERGED, message, game.outcome(), agreed, played + 1);
                }
                if (++played % Replay.CHECKSUM_INTERVAL == 0) {
                    if (game.checksum() != replay.checksums().get(played / Replay.CHECKSUM_INTERVAL - 1)) {
                        return diverged(game, agreed, played);
                    }
                    agreed = played;
                    game.drain();
                }
            }
        }
        if (game.checksum() != replay.checksums().get(played / Replay.CHECKSUM_INTERVAL)) {
            return diverged(game, Math.min(agreed, Math.max(0, played - 1)), played);
        }
        return judgeResult(replay, game.outcome());
    }

    private static Verdict diverged(Simulation<?, ?, ?> game, int agreed, int played) {
        String message = "the inputs do not give the recorded game: it first differs in steps "
                + Math.min(agreed + 1, played) + " to " + played;
        return new Verdict(Verdict.Kind.DIVERGED, message, game.outcome(), agreed, played);
    }

    private static Verdict judgeResult(Replay<?, ?> replay, Outcome truth) {
        int steps = replay.length();
        if (!truth.equals(replay.outcome())) {
            String message =
                    "the replay claims " + describe(replay.outcome()) + ", but its inputs give " + describe(truth);
            return new Verdict(Verdict.Kind.FALSE_RESULT, message, truth, steps, steps);
        }
        String message = "verified: " + describe(truth) + " after " + steps + " steps"
                + (replay.wasRewound() ? "; the recording was rewound" : "");
        return new Verdict(Verdict.Kind.VERIFIED, message, truth, steps, steps);
    }

    private static String describe(Outcome outcome) {
        return "score " + outcome.score() + " (" + Words.shorten(outcome.status()) + ")";
    }
}
