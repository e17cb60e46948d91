package dev.subsoil.mines.solver.guess;

import dev.subsoil.mines.solver.count.Odds;
import dev.subsoil.mines.solver.count.Region;
import dev.subsoil.mines.solver.logic.Frame;
import dev.subsoil.mines.solver.logic.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Scores a guess by trying each number that it could show, and judging the position that would follow. */
final class Lookahead {
    private static final double CUTOFF = 0.85;
    private static final int UNTOUCHED_TRIED = 6;
    private static final double NEGLIGIBLE = 0.003;
    private static final double SECOND_WEIGHT = 0.2;

    private record Candidate(int cell, double promise) {}

    private static final Comparator<Candidate> BEST_FIRST = (a, b) -> Double.compare(b.promise, a.promise);

    private final Position position;
    private final Frame frame;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;

    Lookahead(Position position, Odds odds, Trials trials, Traps traps) {
        this.position = position;
        this.frame = position.frame();
        this.odds = odds;
        this.trials = trials;
        this.traps = traps;
    }

    /** Returns the best cell. */
    int bestCell() {
        List<Candidate> candidates = candidates();
        int bestCell = candidates.get(0).cell;
        double best = 0;
        for (Candidate candidate : candidates) {
            if (candidate.promise <= best || candidate.promise < CUTOFF * candidates.get(0).promise) {
                break;
            }
            double bonus = bonus(candidate.cell);
            double score = bonus * score(candidate.cell, best / bonus);
            if (trials.isSpent()) {
                break;
            }
            if (score > best + 1e-12) {
                best = score;
                bestCell = candidate.cell;
            }
        }
        return bestCell;
    }

    private double bonus(int cell) {
        return 1 + traps.chanceAt(cell) / 2;
    }

    private List<Candidate> candidates() {
        List<Candidate> candidates = new ArrayList<>();
        List<Candidate> untouched = new ArrayList<>();
        int remoteSeen = 0;
        for (int cell = 0; cell < frame.length(); cell++) {
            if (position.isUntouched(cell)) {
                double clear = 1;
                boolean remote = traps.chanceAt(cell) == 0;
                int around = position.undecidedAround(cell);
                for (int rest = around; rest != 0; rest &= rest - 1) {
                    int neighbor = frame.firstNeighbor(cell, rest);
                    clear *= 1 - odds.risk(position, neighbor);
                    remote &= position.isUntouched(neighbor);
                }
                int kind = remote ? 1 << Integer.bitCount(around) : 0;
                if ((remoteSeen & kind) == 0) {
                    untouched.add(new Candidate(cell, clear * bonus(cell)));
                }
                remoteSeen |= kind;
            } else if (position.isUndecided(cell)) {
                candidates.add(candidate(cell));
            }
        }
        untouched.sort(BEST_FIRST);
        for (int i = 0; i < untouched.size() && i < UNTOUCHED_TRIED; i++) {
            candidates.add(candidate(untouched.get(i).cell));
        }
        candidates.sort(BEST_FIRST);
        return candidates;
    }

    private Candidate candidate(int cell) {
        return new Candidate(cell, (1 - odds.risk(position, cell)) * bonus(cell));
    }

    private double score(int cell, double toBeat) {
        double safety = 1 - odds.risk(position, cell);
        double unseen = safety;
        double score = 0;
        int outcomes = 0;
        int room = Integer.bitCount(position.undecidedAround(cell));
        for (int need = 0; need <= room && unseen > (outcomes > 1 ? NEGLIGIBLE : 1e-9); need++) {
            if (score + unseen <= toBeat) {
                return 0;
            }
            Position trial = trials.begin();
            trial.open(cell, need);
            double chance = trials.chance();
            if (chance > 0) {
                outcomes++;
                unseen -= chance;
                score += chance * outlook(trial);
            }
        }
        return outcomes < 2 ? safety * 1e-3 : score * safety / (safety - unseen);
    }

    private double outlook(Position trial) {
        int safe = trial.safeCells().size();
        if (safe > 0 || trial.undecidedCount() == trial.minesLeft()) {
            return 1;
        }
        Odds after = trials.weigh();
        double least = 1;
        double second = 1;
        if (after.untouchedCount() > 0) {
            if (after.untouchedRisk() == 0) {
                return 1;
            }
            least = after.untouchedRisk();
            second = after.untouchedCount() > 1 ? least : 1;
        }
        for (Region region : after.regions()) {
            for (int cell : region.cells()) {
                double risk = after.risk(trial, cell);
                if (risk == 0) {
                    safe++;
                } else if (risk < second) {
                    second = Math.max(risk, least);
                    least = Math.min(risk, least);
                }
            }
        }
        if (least == 1 || safe > 0) {
            return 1;
        }
        double risk = least + SECOND_WEIGHT * (Math.min(second, 0.5) - least);
        return 1 - risk;
    }
}
