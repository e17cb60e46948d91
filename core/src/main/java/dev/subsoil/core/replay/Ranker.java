package dev.subsoil.core.replay;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Simulation;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Gathers what stands against a replay's score: the verifier's findings, the recorder's mark and the game's own word. */
final class Ranker {
    private static final List<Set<Objection>> CHOICES = List.of(
            Set.of(Objection.OWN_SEED),
            Set.of(Objection.OWN_DIFFICULTY),
            Set.of(Objection.OWN_SEED, Objection.OWN_DIFFICULTY));

    private Ranker() {}

    static <I, S> Ranking rank(
            Replay<I, S> replay, Simulation<I, ?, S> trusted, int maxSteps, long maxWork, Set<Objection> allowed) {
        Simulation<I, ?, S> game = trusted.copyToVerify(replay.start(), allowed);
        Verdict verdict = new Verifier<>(replay, game).verify(maxSteps, maxWork);
        EnumSet<Objection> found = EnumSet.noneOf(Objection.class);
        if (verdict.isVerified()) {
            found.addAll(game.objections(replay.inputs()));
            if (replay.wasRewound()) {
                found.add(Objection.REWOUND);
            }
            if (replay.wasAssisted()) {
                found.add(Objection.ASSISTED);
            }
            if (verdict.outcome().score() == 0) {
                found.add(Objection.ZERO_SCORE);
            }
        } else if (verdict.kind() == Verdict.Kind.DIFFERENT_START) {
            found.addAll(causeOfOtherStart(replay.start(), trusted, allowed));
        } else {
            found.add(Objection.UNVERIFIED);
        }
        Set<Objection> waived = EnumSet.copyOf(found);
        waived.retainAll(allowed);
        found.removeAll(allowed);
        return new Ranking(verdict, found, waived);
    }

    /** Names the player's choices if they are all that differs, so that a host learns what it could allow. */
    private static <S> Set<Objection> causeOfOtherStart(S start, Simulation<?, ?, S> trusted, Set<Objection> allowed) {
        if (trusted.copyToVerify(start, allowed).differenceFrom(start).isPresent()) {
            for (Set<Objection> choices : CHOICES) {
                Set<Objection> wider = EnumSet.copyOf(choices);
                wider.addAll(allowed);
                if (!allowed.containsAll(choices)
                        && !trusted.copyToVerify(start, wider)
                                .differenceFrom(start)
                                .isPresent()) {
                    return choices;
                }
            }
        }
        return Set.of(Objection.UNVERIFIED);
    }
}
