package dev.subsoil.examples.dig.bot;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.rules.ClassPathRules;
import java.util.function.Function;

/**
 * How a bot did in one round, in every seat and given as many lives as it needed.
 *
 * @param cleared false if the time ran out first
 */
public record RoundTrial(boolean cleared, int deaths, long steps) {
    private static final int MOST_STEPS = 5 * 60 * DigCombat.STEPS_PER_SECOND;
    private static final int LIVES = 999;

    /** Plays a round, numbered from 1, for at most five minutes of game time. */
    public static RoundTrial play(DigCombatConfig config, int round, Bot bot) {
        DigCombat game = DigCombat.createDigCombat(config.withStartRound(round).withLives(LIVES), ClassPathRules.all());
        Function<DigCombat, DigInput> players = bot.inAllSeats();
        int deaths = 0;
        for (int step = 0; step < MOST_STEPS && game.status() != DigStatus.CLEAR && game.round() == round; step++) {
            game.step(players.apply(game));
            for (DigEvent event : game.drain()) {
                deaths += event.kind() == DigEventKind.DEATH ? 1 : 0;
            }
        }
        return new RoundTrial(game.status() == DigStatus.CLEAR || game.round() != round, deaths, game.stepCount());
    }
}
