package dev.subsoil.mines.internal.guess;

/**
 * What each part of an {@link Outlook} costs, as a share of the chance of winning. The numbers are a least-squares fit
 * to expert games that were played out from several rival guesses on the same mines.
 */
final class Weights {
    /** The gain from a trap that a guess springs or rules out, for each unit of its chance. */
    static final double TRAP = 0.39;

    /** The cost of using up a corner, which is the best cell to have left when play is next stuck. */
    static final double CORNER = 0.013;

    private Weights() {}

    /** Returns the cost of the position after a guess, apart from what its next move leads to. */
    static double cost(Outlook before, Outlook after) {
        double cost = 0.029 * (after.doubt() - before.doubt())
                - 0.0054 * (before.untouched() - after.untouched())
                - 0.044 * after.untouched() * (after.untouchedRisk() - before.untouchedRisk())
                + 0.0053 * (after.regions() - before.regions());
        if (after.leads() == 0) {
            // Concave, as a high risk tends to be a 50/50 that was due anyway.
            return cost + (0.91 - 1.5 * after.leastRisk()) * after.leastRisk() + 0.17 * after.runnersUp();
        }
        return cost + 0.16 * after.noZeroChance() * after.leastRisk() + (after.leads() == 1 ? 0.013 : 0);
    }

    /** Returns the cost of one outcome of the move after a guess: a lead if there was one, or else a second guess. */
    static double sequelCost(Outlook before, Outlook after) {
        double doubt = 0.016 * (after.doubt() - before.doubt());
        return doubt
                + switch (after.leads()) {
                    case 0 -> before.leads() == 0 ? 0.037 : 0.72 * after.leastRisk();
                    case 1 -> (before.leads() == 0 ? 0.14 : 0.36) * after.leastRisk();
                    default -> 0;
                };
    }

    /** Returns what {@link #sequelCost} comes to on average, for when the move is not tried. */
    static double usualSequelCost(Outlook outlook) {
        return switch (outlook.leads()) {
            case 0 -> 0.014;
            case 1 -> 0.38 * outlook.leastRisk();
            case 2 -> 0.16 * outlook.leastRisk();
            default -> 0;
        };
    }
}
