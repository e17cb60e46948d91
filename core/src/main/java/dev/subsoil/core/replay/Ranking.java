package dev.subsoil.core.replay;

import dev.subsoil.core.Objection;
import dev.subsoil.core.internal.Opaque;
import java.util.Collections;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** A score that a leaderboard can list, or the reasons why there is none. {@link Replay#rank} makes one. */
public final class Ranking {
    final Opaque opaque = Opaque.FIELDS;

    private final Verdict verdict;
    private final Set<Objection> objections;
    private final Set<Objection> waived;

    Ranking(Verdict verdict, Set<Objection> objections, Set<Objection> waived) {
        this.verdict = verdict;
        this.objections = Collections.unmodifiableSet(objections);
        this.waived = Collections.unmodifiableSet(waived);
    }

    /** Returns whether there is a score to list. */
    public boolean isRanked() {
        return objections.isEmpty();
    }

    /** Returns the proven {@linkplain dev.subsoil.core.Outcome#score score}, unless something stands against it. */
    public OptionalLong score() {
        return isRanked() ? OptionalLong.of(verdict.outcome().score()) : OptionalLong.empty();
    }

    /** Returns all that stands against the score and was not allowed, in the order of the enum. */
    public Set<Objection> objections() {
        return objections;
    }

    /** Returns what stands against the play but was allowed, to show beside the score. The player's choices are not among it. */
    public Set<Objection> waived() {
        return waived;
    }

    /** Returns what verifying found. */
    public Verdict verdict() {
        return verdict;
    }

    /** Returns the answer in one sentence that the player may see: it holds no value of the trusted config. */
    public String message() {
        if (isRanked()) {
            return "ranked: score " + verdict.outcome().score();
        }
        return objections.stream()
                .map(objection -> objection == Objection.UNVERIFIED ? verdict.message() : objection.sentence())
                .collect(Collectors.joining("; ", "not ranked: ", ""));
    }

    @Override
    public String toString() {
        return message();
    }
}
