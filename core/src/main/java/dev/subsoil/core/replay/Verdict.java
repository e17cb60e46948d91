package dev.subsoil.core.replay;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.internal.Opaque;

/** What verifying a replay found. */
public final class Verdict {
    /** The grounds of a verdict. Later releases may add to them. */
    public enum Kind {
        /** Every claim holds. */
        VERIFIED,
        /** The replay has more steps than the budget allows and was not played, or its steps used up the budget of work. */
        TOO_LONG,
        /** The replay begins with another config, seed or state than the trusted game. */
        DIFFERENT_START,
        /** The inputs do not lead to a stored checksum, or the game does not take them all. */
        DIVERGED,
        /** The inputs play as recorded, but to another result than the one claimed. */
        FALSE_RESULT,
        /** The replay was played under another edition of the rules than the trusted game's, and was not played. */
        OTHER_EDITION
    }

    final Opaque opaque = Opaque.FIELDS;

    private final Kind kind;
    private final String message;
    private final Outcome outcome;
    private final int agreedSteps;
    private final int playedSteps;
    private final int edition;

    Verdict(Kind kind, String message, Outcome outcome, int agreedSteps, int playedSteps, int edition) {
        this.kind = kind;
        this.message = message;
        this.outcome = outcome;
        this.agreedSteps = agreedSteps;
        this.playedSteps = playedSteps;
        this.edition = edition;
    }

    /** Returns whether the replay proves its result, whatever that is. {@link Replay#rank} judges the result too. */
    public boolean isVerified() {
        return kind == Kind.VERIFIED;
    }

    /** Returns the grounds. */
    public Kind kind() {
        return kind;
    }

    /** Returns the finding in one sentence that the player may see: it holds no value of the trusted config. */
    public String message() {
        return message;
    }

    /**
     * Returns how the trusted game stood after {@link #playedSteps}: the true result if all were played, and
     * the untouched start if none was. If the recording was rewound, the status ends in {@code -rewound}.
     */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns the steps up to the last checksum that matched. A divergence lies after these. */
    public int agreedSteps() {
        return agreedSteps;
    }

    /** Returns the steps that were played before the verdict was clear. A divergence lies within these. */
    public int playedSteps() {
        return playedSteps;
    }

    /** Returns the edition of the rules that the replay was played under. */
    public int edition() {
        return edition;
    }

    @Override
    public String toString() {
        return message;
    }
}
