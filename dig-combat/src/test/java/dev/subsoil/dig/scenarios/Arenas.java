package dev.subsoil.dig.scenarios;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Three small, busy games that use every feature between them, and a player who mashes the controls. */
final class Arenas {
    static final DigCombatConfig HARPOON = Scene.of("""
                    ~~~~~~~~~
                    #O#O##.f#
                    #.#######
                    ##P...w##
                    #########
                    #wo#..#.g
                    #########
                    """.lines().toArray(String[]::new))
            .tunnel(0, 6, 2, 6)
            .round(round -> round.withIntro(Cell.of(2, 0)).withPlayer(Optional.empty()))
            .player(player -> player.withStart(Cell.of(2, 3)))
            .field(field -> field.withStrata(0, 3))
            .ai(ai -> ai.withChase(0.5).withGhostBase(5).withGhostMaxSeconds(2))
            .enemy("flamer", kind -> kind.withSpeed(1).withGhosts(true))
            .enemy("ghost", kind -> kind.withSpeedPerRound(0.3))
            .weapon(Scene.HARPOON.withPumps(3).withHoldInterval(0.1))
            .scale(scale -> scale)
            .with(config -> config.withRounds(
                            config.rounds().get(0), config.rounds().get(0).withTunnels())
                    .withEscape(Scene.ESCAPE)
                    .withVegetable(Scene.VEGETABLE.withAt(Cell.of(3, 3)))
                    .withSpeedUp(SpeedUpDef.of(1, 2))
                    .withDigScore(DigScoreDef.of(10, 1))
                    .withExtraLives(ExtraLivesDef.of(List.of(100L)).withEvery(500))
                    .withLives(99))
            .firstEdition()
            .config();

    static final DigCombatConfig DUEL = Scene.of("P...Q", "#####").versus().config();

    static final DigCombatConfig BALL = Scene.of("""
                    ..#A#**
                    #.###**
                    #PN.a.#
                    #**A###
                    #*#.###
                    """.lines().toArray(String[]::new))
            .weapon(Scene.BALL.withRecharge(0.3))
            .objects(kind -> kind.withBreakAfter(1))
            .ai(ai -> ai.withChase(0.5))
            .enemy(
                    "walker",
                    kind -> kind.withFreezable(true)
                            .withTransform(TransformDef.builder()
                                    .into("digger")
                                    .every(Range.of(1, 3))
                                    .seconds(2)
                                    .build()))
            .enemy("carrier", kind -> kind.withSpeed(2))
            .nest(nest -> nest.withKind("walker").withInterval(0.3).withSummons(SummonDef.of("ghost", 1)))
            .scale(scale -> scale)
            .with(config -> config.withExtra(
                            Scene.WORD.withLetters("OK").withEveryScore(200).withCycleSeconds(1))
                    .withDiamond(Scene.DIAMOND)
                    .withLives(99))
            .firstEdition()
            .config();

    static final DigCombatConfig VAULT = DigJson.readConfig(Path.of("src/test/resources/golden/1.1.0/vault.json"));

    static final DigCombatConfig CAVE = DigJson.readConfig("""
            {"extends": "saltglow", "vegetable": null, "escape": null, "loopFrom": 0, "player": {"pushes": true},
             "field": {"symbols": {"P": {"player": true}, "O": {"object": "geode"}, "g": {"object": "slab"},
                                   "E": {"item": "exit"}, "%": {"digFactor": 0.25}}},
             "objectKinds": {"slab": {"item": "gem"}, "geode": {"rolls": true, "pushesThroughEarth": false}},
             "itemKinds": {"gem": {}, "exit": {"requires": "gem", "requiresCount": 2, "clears": true}},
             "rounds": [{"map": ["#OPO#.O", "XXgXX.O", "g%E%###"]}]}""");

    private Arenas() {}

    static List<DigInput> mash(long seed, int steps) {
        Rng rng = Rng.seeded(seed);
        List<DigInput> inputs = new ArrayList<>();
        while (inputs.size() < steps) {
            inputs.addAll(
                    Collections.nCopies(1 + rng.nextInt(25), DigInput.of(Direction.values()[rng.nextInt(4)], false)));
            for (int presses = rng.nextInt(4); presses > 0; presses--) {
                inputs.addAll(Collections.nCopies(1 + rng.nextInt(12), DigInput.of(null, true)));
                inputs.addAll(Collections.nCopies(1 + rng.nextInt(8), DigInput.NONE));
            }
        }
        return inputs.subList(0, steps);
    }
}
