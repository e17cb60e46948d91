package dev.subsoil.mines.internal.guess;

/**
 * Looks a second move ahead. After one outcome of a guess it plays the obvious move, which is the best lead or else the
 * cheapest guess, and averages the outlooks that follow. Each average is weighted by the chance of its outcome.
 */
final class Sequel {
    /** With more leads than this, play is sure enough to go on. */
    private static final int FEW_LEADS = 2;

    /** Numbers are tried from the lowest until only this much chance is left. */
    private static final double NEGLIGIBLE = 0.06;

    /** Whether the move was tried. If not, the rest are zero. */
    boolean tried;

    // The chance that the move leaves no lead, and the risks of the guess that is then needed.
    double stuck;
    double stuckRisk;
    double stuckGuessCost;

    // The chance that it leaves leads and they all stall, and the risk of the guess that is then needed.
    double stall;
    double stallRisk;

    double varianceChange;
    double hemmedVarianceChange;
    double pairTrapsChange;
    double forcedRiskChange;

    void clear() {
        tried = false;
        stuck = stuckRisk = stuckGuessCost = stall = stallRisk = 0;
        varianceChange = hemmedVarianceChange = pairTrapsChange = forcedRiskChange = 0;
    }

    /** Plays the move in the position of the latest trial, whose outlook is given. */
    void follow(Trials trials, Outlook outlook) {
        int cell = outlook.leads > FEW_LEADS ? -1 : outlook.nextCell();
        if (cell < 0) {
            return;
        }
        tried = true;
        Trials sequels = trials.sequels();
        double safety = sequels.safety(cell);
        double unseen = 1;
        for (int need = 0; need <= sequels.room(cell) && unseen > NEGLIGIBLE; need++) {
            sequels.begin().open(cell, need);
            double chance = sequels.chance() / safety;
            if (chance > 0) {
                unseen -= chance;
                add(chance, outlook, sequels.outlook());
            }
        }
    }

    private void add(double chance, Outlook before, Outlook after) {
        if (after.leads > 0) {
            stall += chance * after.stallChance;
            stallRisk += chance * after.stallChance * after.leastRisk;
        } else {
            stuck += chance;
            stuckRisk += chance * after.leastRisk;
            stuckGuessCost += chance * after.nextGuessCost;
        }
        varianceChange += chance * (after.variance - before.variance);
        hemmedVarianceChange += chance * (after.hemmedVariance - before.hemmedVariance);
        pairTrapsChange += chance * (after.pairTraps - before.pairTraps);
        forcedRiskChange += chance * (after.forcedRisk - before.forcedRisk);
    }
}
