package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The figures of the deep mine, which is Saltglow in generated fields. */
final class DeepMine {
    private static final int PALETTES = 5;

    private DeepMine() {}

    static DigCombatConfig config(DeepMineOptions options) {
        check(options);
        Cell start = Cell.of(options.cols() / 2, options.rows() / 2);
        PlayerDef player = Saltglow.player(4).withStart(start);
        DigCombatConfig.Builder config = DigCombatConfig.builder();
        Rng seeds = Rng.seeded(options.seed());
        for (int index = 0; index < options.roundCount(); index++) {
            config.addRounds(RoundGenerator.generate(generation(options, index), seeds.nextLong())
                    .withPalette(index % PALETTES));
        }
        FieldDef.Builder field = FieldDef.builder();
        List<Long> depthPay = new ArrayList<>();
        int strata = Math.min(options.strata(), options.rows());
        for (int stratum = 0; stratum < strata; stratum++) {
            field.addStrata(stratum * options.rows() / strata);
            depthPay.add(100L + 50L * stratum * (stratum + 1));
        }
        Map<String, EnemyKindDef> creatures = Saltglow.enemies(player.speed());
        for (String kind : List.of("seep", "arcmite")) {
            config.putEnemies(kind, Objects.requireNonNull(creatures.get(kind)).withScore(depthPay));
        }
        return config.field(field.build())
                .loopFrom(options.roundCount() / 2)
                .player(player)
                .putObjectKinds("rock", Saltglow.slab())
                .weapon(Saltglow.brineLine().withPumps(options.pumps()))
                .ai(Saltglow.ai().withGhostBase(36))
                .vegetable(Saltglow.fossil(start))
                .escape(EscapeDef.builder()
                        .remaining(1)
                        .row(0)
                        .side(EscapeSide.NEAREST)
                        .build())
                .addSpeedUp(SpeedUpDef.of(1, 2), SpeedUpDef.of(3, 3), SpeedUpDef.of(6, 5))
                .digScore(DigScoreDef.of(5, 1))
                .addClearWhen(ClearCondition.ENEMIES)
                .lives(options.lives())
                .extraLives(ExtraLivesDef.of(List.of(12_000L)).withEvery(25_000))
                .difficulty(options.difficulty())
                .seed(options.seed())
                .build();
    }

    private static DigGeneration generation(DeepMineOptions options, int index) {
        int seeps = options.seeps() + index / 2;
        int arcmites = options.arcmites();
        while (seeps + arcmites > options.maxEnemies()) {
            if (seeps > arcmites) {
                seeps--;
            } else {
                arcmites--;
            }
        }
        return DigGeneration.builder()
                .cols(options.cols())
                .rows(options.rows())
                .putEnemies("seep", seeps)
                .putEnemies("arcmite", arcmites)
                .objects(options.rocks())
                .build();
    }

    private static void check(DeepMineOptions options) {
        Problems problems = new Problems();
        problems.inRange("cols", options.cols(), Plot.SMALLEST_SIDE, Plot.LARGEST_SIDE);
        problems.inRange("rows", options.rows(), Plot.SMALLEST_SIDE, Plot.LARGEST_SIDE);
        problems.inRange("strata", options.strata(), 1, Plot.LARGEST_SIDE);
        problems.inRange("seeps", options.seeps(), 0, Limits.PER_ROUND);
        problems.inRange("arcmites", options.arcmites(), options.seeps() == 0 ? 1 : 0, Limits.PER_ROUND);
        problems.inRange("maxEnemies", options.maxEnemies(), 1, Limits.PER_ROUND);
        problems.inRange("rocks", options.rocks(), 0, Limits.PER_ROUND);
        problems.inRange("roundCount", options.roundCount(), 1, Limits.ROUNDS);
        problems.throwIfAny();
    }
}
