package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.guess.Candidates.Candidate;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.List;

/** Scores a guess by trying each number that it could show, and judging the position that would follow. */
final class Lookahead {
    /** The score of a cell that can show only one number. It tells nothing, so any other is better. */
    private static final double DEAD = Double.NEGATIVE_INFINITY;

    // Numbers are tried from the lowest until only this much chance is left, on the first move and on the second.
    private static final double NEGLIGIBLE = 0.003;
    private static final double NEGLIGIBLE_SEQUEL = 0.02;

    /** An outcome is followed for a second move if it is this likely and has no more leads than this. */
    private static final double WORTH_FOLLOWING = 0.01;

    private static final int FEW_LEADS = 2;

    /** How far behind the best score a finalist may be. */
    private static final double WITHIN_REACH = 0.015;

    private static final double ROUNDING = 1e-9;

    private final Position position;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;

    Lookahead(Position position, Odds odds, Trials trials, Traps traps) {
        this.position = position;
        this.odds = odds;
        this.trials = trials;
        this.traps = traps;
    }

    /** Returns the best cell of those that the trials' budget allowed it to score. */
    int bestCell(Reach reach) {
        Outlook now = new Outlook(position, odds);
        List<Candidate> candidates = Candidates.list(position, odds, traps, reach.untouchedTried());
        List<Candidate> scored = new ArrayList<>();
        double cutoff = 0;
        for (int i = 0; i < candidates.size() && candidates.get(i).merit() >= cutoff && !trials.isSpent(); i++) {
            double score = score(candidates.get(i).cell(), now, false);
            if (score > DEAD && !trials.isSpent()) {
                scored.add(new Candidate(candidates.get(i).cell(), score));
                cutoff = Math.max(cutoff, reach.cutoff() * candidates.get(i).merit());
            }
        }
        scored.sort(Candidates.BEST_FIRST);
        return scored.isEmpty() ? candidates.get(0).cell() : bestFinalist(scored, reach.finalists(), now);
    }

    private int bestFinalist(List<Candidate> scored, int mostFinalists, Outlook now) {
        int finalists = 1;
        while (finalists < Math.min(mostFinalists, scored.size())
                && scored.get(finalists).merit() > scored.get(0).merit() - WITHIN_REACH) {
            finalists++;
        }
        int bestCell = scored.get(0).cell();
        double best = DEAD;
        for (int i = 0; finalists > 1 && i < finalists; i++) {
            double score = score(scored.get(i).cell(), now, true);
            if (score > best + ROUNDING && !trials.isSpent()) {
                best = score;
                bestCell = scored.get(i).cell();
            }
        }
        return bestCell;
    }

    private double score(int cell, Outlook now, boolean follow) {
        double safety = 1 - odds.risk(position, cell);
        double seen = 0;
        double cost = 0;
        int outcomes = 0;
        int room = Integer.bitCount(position.undecidedAround(cell));
        for (int need = 0; need <= room && safety - seen > (outcomes > 1 ? NEGLIGIBLE : ROUNDING); need++) {
            trials.begin().open(cell, need);
            double chance = trials.chance();
            if (chance > 0) {
                Outlook after = trials.outlook();
                double sequel = follow && chance > WORTH_FOLLOWING ? sequelCost(after) : Weights.usualSequelCost(after);
                cost += chance * (Weights.cost(now, after) + sequel);
                seen += chance;
                outcomes++;
            }
        }
        double corner = position.frame().isCorner(cell) ? Weights.CORNER : 0;
        return outcomes < 2 ? DEAD : safety * (traps.gainAt(cell) - corner - cost / seen);
    }

    /** Plays the obvious move in the position of the latest trial, and returns the mean cost of its outcomes. */
    private double sequelCost(Outlook outlook) {
        int cell = outlook.leads() > FEW_LEADS ? -1 : outlook.nextCell();
        if (cell < 0) {
            return 0;
        }
        Trials sequels = trials.sequels();
        double unseen = sequels.safety(cell);
        double cost = 0;
        for (int need = 0; need <= sequels.room(cell) && unseen > NEGLIGIBLE_SEQUEL; need++) {
            sequels.begin().open(cell, need);
            double chance = sequels.chance();
            unseen -= chance;
            cost += chance > 0 ? chance * Weights.sequelCost(outlook, sequels.outlook()) : 0;
        }
        return cost;
    }
}
