package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.examples.dig.art.Land;
import dev.subsoil.examples.dig.art.Palette;
import java.util.OptionalInt;

/**
 * One moment to draw.
 *
 * @param alpha how far the moment lies from the step before the last to the last, from 0 to 1
 * @param time seconds on the game's own clock, so that animation pauses and rewinds with it
 * @param ownSeat the one seat that is played at this window, in a match
 */
record Frame(
        DigCombatConfig config,
        DigRound round,
        DigState state,
        Excavation field,
        RuleMarks marks,
        Palette palette,
        double alpha,
        double time,
        OptionalInt ownSeat) {
    static Frame of(DigCombat game, double alpha, OptionalInt ownSeat) {
        Palette palette = Palette.of(game.roundDef().palette());
        return new Frame(
                game.config(),
                game.roundDef(),
                game.state(),
                game.field(),
                new RuleMarks(game),
                palette,
                alpha,
                (game.stepCount() + alpha) / DigCombat.STEPS_PER_SECOND,
                ownSeat);
    }

    /** The weapon chooses the hero. An unarmed one belongs to the ground that the game begins in. */
    boolean isTansy() {
        return config.weapon().isPresent()
                ? state.ball().isPresent()
                : Palette.of(config.rounds().get(0).palette()).land() == Land.LOAM;
    }
}
