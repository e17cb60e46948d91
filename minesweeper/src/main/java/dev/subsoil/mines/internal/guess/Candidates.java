package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lists the cells worth trying as a guess: the whole frontier, and the best of the untouched cells. They are ordered by
 * their <i>promise</i>, a quick stand-in for their score, so that a narrow search tries the likely winners.
 */
final class Candidates {
    /** A cell and how good it looks. */
    record Candidate(int cell, double merit) {}

    /** With a stable sort, ties stay in reading order. */
    static final Comparator<Candidate> BEST_FIRST = (a, b) -> Double.compare(b.merit, a.merit);

    /** Half the games with a trap are lost anyway, and a guess seldom deals with the whole of one. */
    private static final double TRAP_GAIN = 0.4;

    /** Progress saves another guess, and the safest guess carries about half the board's usual risk. */
    private static final double PROGRESS_GAIN = 0.5;

    private Candidates() {}

    /** Returns the candidates, best first. */
    static List<Candidate> list(Position position, Odds odds, Traps traps, int untouchedTried) {
        double density = position.minesLeft() / (double) position.undecidedCount();
        List<Candidate> candidates = new ArrayList<>();
        List<Candidate> untouched = new ArrayList<>();
        int remoteKindsSeen = 0;
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUndecided(cell)) {
                // Cells far from every clue differ only in how many neighbours they have, so one of each will do.
                int kind = isRemote(position, cell) ? remoteKind(position, traps, cell) : 0;
                if ((remoteKindsSeen & kind) == 0) {
                    double gain = TRAP_GAIN * traps.chanceAt(cell)
                            + PROGRESS_GAIN * density * Progress.chance(position, odds, cell);
                    double promise = (1 - odds.risk(position, cell)) * (1 + gain);
                    (position.isUntouched(cell) ? untouched : candidates).add(new Candidate(cell, promise));
                }
                remoteKindsSeen |= kind;
            }
        }
        untouched.sort(BEST_FIRST);
        candidates.addAll(untouched.subList(0, Math.min(untouchedTried, untouched.size())));
        candidates.sort(BEST_FIRST);
        return candidates;
    }

    private static int remoteKind(Position position, Traps traps, int cell) {
        int neighbors = Integer.bitCount(position.undecidedAround(cell));
        return 1 << (traps.chanceAt(cell) > 0 ? Frame.DIRECTIONS + 1 + neighbors : neighbors);
    }

    private static boolean isRemote(Position position, int cell) {
        boolean remote = position.isUntouched(cell);
        for (int rest = position.undecidedAround(cell); remote && rest != 0; rest &= rest - 1) {
            remote = position.isUntouched(position.frame().firstNeighbor(cell, rest));
        }
        return remote;
    }
}
