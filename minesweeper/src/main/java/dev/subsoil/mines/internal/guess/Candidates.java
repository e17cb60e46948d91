package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lists the cells worth trying as a guess: the whole frontier, and the untouched cells likeliest to be zeros. */
final class Candidates {
    /** A cell and how good it looks. */
    record Candidate(int cell, double merit) {}

    /** With a stable sort, ties stay in reading order. */
    static final Comparator<Candidate> BEST_FIRST = (a, b) -> Double.compare(b.merit, a.merit);

    private Candidates() {}

    /** Returns the candidates, best first by their <i>promise</i>: their safety, with the gain from traps. */
    static List<Candidate> list(Position position, Odds odds, Traps traps, int untouchedTried) {
        Frame frame = position.frame();
        List<Candidate> candidates = new ArrayList<>();
        List<Candidate> untouched = new ArrayList<>();
        int remoteKindsSeen = 0;
        for (int cell = 0; cell < frame.length(); cell++) {
            if (position.isUntouched(cell)) {
                double zeroChance = 1;
                boolean remote = traps.chanceAt(cell) == 0;
                int around = position.undecidedAround(cell);
                for (int rest = around; rest != 0; rest &= rest - 1) {
                    int neighbor = frame.firstNeighbor(cell, rest);
                    zeroChance *= 1 - odds.risk(position, neighbor);
                    remote &= position.isUntouched(neighbor);
                }
                // Cells far from every clue differ only in how many neighbours they have, so one of each will do.
                int kind = remote ? 1 << Integer.bitCount(around) : 0;
                if ((remoteKindsSeen & kind) == 0) {
                    untouched.add(new Candidate(cell, zeroChance * traps.gainAt(cell)));
                }
                remoteKindsSeen |= kind;
            } else if (position.isUndecided(cell)) {
                candidates.add(new Candidate(cell, (1 - odds.risk(position, cell)) * traps.gainAt(cell)));
            }
        }
        untouched.sort(BEST_FIRST);
        for (Candidate chosen : untouched.subList(0, Math.min(untouchedTried, untouched.size()))) {
            candidates.add(new Candidate(chosen.cell, (1 - odds.untouchedRisk()) * traps.gainAt(chosen.cell)));
        }
        candidates.sort(BEST_FIRST);
        return candidates;
    }
}
