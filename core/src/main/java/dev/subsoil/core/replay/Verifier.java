package dev.subsoil.core.replay;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one replay's inputs on a trusted game's copy, and tests its claims. */
final class Verifier<I, S> {
    private final Replay<I, S> replay;
    private final Simulation<I, ?, S> game;
    private int played;
    private int agreed;
    private long work;
    private long costliestStep;

    Verifier(Replay<I, S> replay, Simulation<I, ?, S> copy) {
        this.replay = replay;
        this.game = copy;
    }

    Verdict verify(int maxSteps, long maxWork) {
        if (game.editionOf(replay.start()) != game.edition()) {
            return verdict(
                    Verdict.Kind.OTHER_EDITION,
                    "the replay was played under edition " + game.editionOf(replay.start())
                            + " of the rules, but the trusted game is of edition " + game.edition());
        }
        if (replay.length() > maxSteps) {
            return verdict(
                    Verdict.Kind.TOO_LONG,
                    "the replay has " + replay.length() + " steps, over the budget of " + maxSteps);
        }
        Optional<String> difference = game.differenceFrom(replay.start());
        if (difference.isPresent()) {
            String start = replay.startsFromSave() ? "starts from a save, not" : "does not start";
            return verdict(
                    Verdict.Kind.DIFFERENT_START,
                    "the replay " + start + " from the trusted game" + placeOf(difference.get()));
        } else if (replay.startsFromSave() != (game.stepCount() > 0)) {
            return verdict(
                    Verdict.Kind.DIFFERENT_START,
                    "the replay says that it starts from " + (replay.startsFromSave() ? "a save" : "a new game")
                            + ", but it starts at step " + game.stepCount());
        }
        for (int run = 0; run < replay.inputs.runCount(); run++) {
            I input = replay.inputs.inputOf(run);
            for (int left = replay.inputs.lengthOf(run); left > 0; left--) {
                Verdict failure = step(input, maxWork);
                if (failure != null) {
                    return failure;
                }
            }
        }
        return judgeEnd();
    }

    /** Returns null if all is well so far. A finished game is stepped too, since an input may revive it. */
    private @Nullable Verdict step(I input, long maxWork) {
        long stepsBefore = game.stepCount();
        long workBefore = game.workDone();
        played++;
        try {
            game.replayStep(input);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | SubsoilException refused) {
            return verdict(
                    Verdict.Kind.DIVERGED,
                    "the game refuses step " + played + " of the replay: " + refused.getMessage());
        }
        if (game.stepCount() == stepsBefore) {
            return verdict(
                    Verdict.Kind.DIVERGED,
                    "the game ends after " + (played - 1) + " steps, but the replay has " + replay.length());
        }
        long cost = game.workDone() - workBefore;
        work += cost;
        costliestStep = Math.max(costliestStep, cost);
        if (work - costliestStep > maxWork) {
            return verdict(
                    Verdict.Kind.TOO_LONG,
                    "the replay uses up the budget of " + maxWork + " units of work in " + played + " of its "
                            + replay.length() + " steps");
        }
        if (played % Replay.CHECKSUM_INTERVAL == 0) {
            if (game.checksum() != replay.checksums().get(played / Replay.CHECKSUM_INTERVAL - 1)) {
                return diverged();
            }
            agreed = played;
            game.drain();
        }
        return null;
    }

    private Verdict judgeEnd() {
        if (game.checksum() != replay.checksums().get(played / Replay.CHECKSUM_INTERVAL)) {
            agreed = Math.min(agreed, Math.max(0, played - 1));
            return diverged();
        }
        agreed = played;
        Outcome truth = game.outcome();
        if (!truth.equals(replay.outcome())) {
            return verdict(
                    Verdict.Kind.FALSE_RESULT,
                    "the replay claims " + describe(replay.outcome()) + ", but its inputs give " + describe(truth));
        }
        return verdict(
                Verdict.Kind.VERIFIED,
                "verified: " + describe(truth) + " after " + played + " steps"
                        + (replay.wasRewound() ? "; the recording was rewound" : ""));
    }

    private Verdict diverged() {
        return verdict(
                Verdict.Kind.DIVERGED,
                "the inputs do not give the recorded game: it first differs in steps " + Math.min(agreed + 1, played)
                        + " to " + played);
    }

    private Verdict verdict(Verdict.Kind kind, String message) {
        Outcome outcome = game.outcome();
        if (replay.wasRewound()) {
            outcome = new Outcome(outcome.status() + "-rewound", outcome.score(), outcome.winner());
        }
        return new Verdict(kind, message, outcome, agreed, played, game.editionOf(replay.start()));
    }

    /**
     * The values may be secrets, such as a seed, so only the path is told. Outside the config it stops short of any index,
     * which would let an uploader guess a hidden layout piece by piece.
     */
    private static String placeOf(String difference) {
        String path = difference.substring(0, Math.max(0, difference.indexOf(": ")));
        if (!path.startsWith("config") && path.contains("[")) {
            path = path.substring(0, path.indexOf('['));
        }
        return path.isEmpty() ? "" : ": they differ in " + path;
    }

    private static String describe(Outcome outcome) {
        return "score " + outcome.score() + " (" + Words.shorten(outcome.status())
                + (outcome.winner() == null ? "" : ", won by seat " + outcome.winner()) + ")";
    }
}
