package dev.subsoil.dig.preset;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The figures of the Mr. Do! preset. docs/reference/games.md says which are the game's and which are tuned. */
final class MrDo {
    private MrDo() {}

    static DigCombatConfig config(MrDoOptions options) {
        MrDoSceneOptions scenes = MrDoSceneOptions.builder()
                .clusters(options.clusters())
                .apples(options.apples())
                .creeps(options.creeps())
                .build();
        return DigCombatConfig.builder()
                .rounds(MrDoScenes.all(scenes))
                .loopFrom(0)
                .player(PlayerDef.builder()
                        .start(MrDoScenes.START)
                        .speed(3.5)
                        .digFactor(0.8) // Quick enough to reach the next cherry within a streak's gap.
                        .pushes(true)
                        .turnWindow(options.turnWindow())
                        .build())
                .enemies(enemies())
                .putObjectKinds("apple", apple())
                .weapon(BallDef.builder()
                        .speed(8)
                        .recharge(options.recharge())
                        .hitRadius(0.55)
                        .catchRadius(0.6)
                        .build())
                .ai(ai())
                .nest(nest())
                .cherries(CherryDef.builder()
                        .score(50)
                        .streak(8)
                        .streakBonus(450)
                        .gapSeconds(0.5)
                        .build())
                .extra(ExtraDef.builder()
                        .letters("EXTRA")
                        .everyScore(5000)
                        .cycleSeconds(1.5)
                        .kind("alphamonster")
                        .spawn(MrDoScenes.TOP)
                        .build())
                .diamond(DiamondDef.builder()
                        .chance(0.02)
                        .fromRound(1)
                        .score(8000)
                        .build())
                .addClearWhen(
                        ClearCondition.CHERRIES, ClearCondition.ENEMIES, ClearCondition.EXTRA, ClearCondition.DIAMOND)
                .lives(options.lives())
                .difficulty(options.difficulty())
                .startRound(options.startRound())
                .seed(options.seed())
                .build();
    }

    static Map<String, EnemyKindDef> enemies() {
        TransformDef toDigger = TransformDef.builder()
                .into("digger")
                .every(Range.of(8, 16))
                .seconds(4)
                .build();
        Map<String, EnemyKindDef> kinds = new TreeMap<>();
        kinds.put(
                "creep",
                monster(2.5).pushes(true).transform(toDigger).freezable(true).build());
        kinds.put(
                "digger",
                monster(2.6)
                        .digs(true)
                        .digSpeed(1.5)
                        .eatsItems(true)
                        .freezable(true)
                        .build());
        kinds.put("alphamonster", monster(2.3).eatsObjects(true).build());
        kinds.put("blue", monster(2.5).eatsObjects(true).build());
        return Collections.unmodifiableMap(kinds);
    }

    private static EnemyKindDef.Builder monster(double speed) {
        return EnemyKindDef.builder()
                .speed(speed)
                .ghosts(false)
                .addScore(500)
                .speedPerRound(0.02)
                .maxSpeedScale(1.35);
    }

    private static DigObjectKind apple() {
        return DigObjectKind.builder()
                .wobbleSeconds(0.6)
                .fallSpeed(7)
                .breakAfter(2)
                .breakSeconds(0.5)
                .pushable(true)
                .addCrushScores(1000, 2000, 4000, 6000, 8000)
                .build();
    }

    private static NestDef nest() {
        return NestDef.builder()
                .interval(2)
                .kind("creep")
                .addFoodScores(1000, 1500, 2000, 2500, 3000, 3000, 3500, 3500, 4000, 4000, 4500, 4500)
                .addFoodScores(5000, 5000, 5000, 6000, 6000, 6000, 7000, 7000, 7000, 8000)
                .addSummons(SummonDef.of("blue", 3))
                .leaves("apple")
                .build();
    }

    /** No monster of this game ghosts, so the meter never fills. */
    private static DigAI ai() {
        return DigAI.builder()
                .chase(0.8)
                .ghostMeter(100)
                .ghostBase(0)
                .ghostPerRound(0)
                .restBonus(0)
                .ghostMinSeconds(1)
                .ghostMaxSeconds(6)
                .ghostDelay(0)
                .build();
    }
}
