package dev.subsoil.examples.agent;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import java.util.function.Function;
import java.util.function.Supplier;

/** The task: score as much as possible with one life, in a minute, in a mine that the seed lays out. */
final class Episodes {
    private static final DigCombatConfig SALTGLOW = DigJson.readConfig("""
            {
              "extends": "saltglow",
              "lives": 1,
              "extraLives": null,
              "itemKinds": {"coin": {"score": 100}},
              "endless": {
                "cols": 17, "rows": 12,
                "enemies": {"seep": {"start": 3, "most": 3}, "arcmite": {"start": 1, "most": 1}},
                "objects": {"slab": {"start": 4, "most": 4}},
                "items": {"coin": {"start": 6, "most": 6}}
              }
            }""");

    /** Only the rounds after the drawn ones follow from the seed. */
    private static final DigCombatConfig CONFIG =
            SALTGLOW.withStartRound(SALTGLOW.rounds().size() + 1);

    private static final int STEPS = 60 * DigCombat.STEPS_PER_SECOND;
    private static final int STEPS_A_CHOICE = 6;

    private Episodes() {}

    /** Returns a player's scores over a run of seeds. It makes a game of its own, so any thread may call it. */
    static Sample scores(Function<DigCombat, Supplier<DigInput>> playerOf, long firstSeed, int count) {
        DigCombat game = DigCombat.createDigCombat(CONFIG);
        Supplier<DigInput> player = playerOf.apply(game);
        double[] scores = new double[count];
        for (int i = 0; i < count; i++) {
            game.reset(firstSeed + i);
            while (game.stepCount() < STEPS && game.status() != DigStatus.GAME_OVER) {
                hold(game, game.status() == DigStatus.PLAYING ? player.get() : DigInput.NONE);
            }
            scores[i] = (double) game.score();
        }
        return Sample.of(scores);
    }

    /** Fire is let go half-way, so that choosing it again is a new press. */
    private static void hold(DigCombat game, DigInput input) {
        for (int step = 0; step < STEPS_A_CHOICE; step++) {
            game.step(input.fire() && step >= STEPS_A_CHOICE / 2 ? DigInput.NONE : input);
        }
    }
}
