package dev.subsoil.examples.dig.check;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Locale;

/**
 * What can be got to within a round's time limit. Keys and tunnels outlast a death, so each thing gets a whole life of
 * its own, at the best speed that the round offers.
 */
final class Clock {
    private static final double TOP_SPEED = 30;

    /** The game rounds each speed to a thousandth of a cell a second. */
    private static final double ROUNDING = 0.001;

    private final Stage stage;
    private final double limit;
    private final double speed;
    private final Paths paths;

    /** Takes a limit in seconds, and the reach that the players would have without it. */
    Clock(Reach reach, double limit) {
        this.stage = reach.stage;
        this.limit = limit;
        speed = bestSpeed(reach);
        BitSet falls = reach.falls();
        // In the first edition each corner that is cut saves its distance.
        double move = stage.config.rules() == 1 ? 1 - stage.config.player().turnWindow() : 1;
        paths = new Paths(stage.grid, reach.origins, (from, to) -> {
            boolean shouldered = falls.get(from) && Math.abs(to - from) == 1;
            return !reach.cells.get(to) ? Paths.BLOCKED : shouldered ? 0.5 : move;
        });
    }

    /** Returns whether a thing is not ruled out by its distance. One that can fall may come nearer. */
    boolean allows(Pickup pickup) {
        return pickup.loose()
                || paths.cost(pickup.cell()) == Paths.BLOCKED
                || leastSeconds(pickup) <= limit + 1.0 / DigCombat.STEPS_PER_SECOND;
    }

    String whyNot(Pickup pickup) {
        return String.format(
                Locale.ROOT,
                "%s is %d cells from the start, which takes at least %.2f s, but the timeLimit is %s s",
                stage.name(pickup),
                paths.to(pickup.cell()).size() - 1,
                Math.floor(leastSeconds(pickup) * 100) / 100,
                BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString());
    }

    /** An item is taken at the edge of its cell, and the last corner is never paid for. */
    private double leastSeconds(Pickup pickup) {
        return (paths.cost(pickup.cell()) - 0.5 - stage.config.player().turnWindow()) / speed;
    }

    private static double bestSpeed(Reach reach) {
        PlayerDef player = reach.stage.config.player();
        double softest = reach.cells.stream()
                .mapToDouble(cell -> reach.stage.game.field().digFactor(reach.stage.grid.at(cell)))
                .reduce(player.digFactor(), Math::max);
        double speed = player.speed() * Math.max(1, softest) + ROUNDING;
        for (String kind : reach.counts.keySet()) {
            double factor =
                    reach.stage.itemKind(kind).effect().map(EffectDef::speed).orElse(1.0);
            speed = factor > 1 ? speed * factor + ROUNDING : speed;
        }
        return Math.min(speed, TOP_SPEED);
    }
}
