package dev.subsoil.dig.preset;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The figures of the Dig Dug preset. docs/reference/games.md says which are the game's and which are tuned. */
final class DigDug {
    /** Speeds are known as sixteenths of a full pace, of which the player in a tunnel makes this many. */
    private static final double PLAYER_PACE = 14;

    private DigDug() {}

    static DigCombatConfig config(DigDugOptions options) {
        return DigCombatConfig.builder()
                .field(FieldDef.builder().addStrata(0, 4, 8, 12).build())
                .rounds(DigDugRounds.all(options.intro()))
                .loopFrom(11)
                .player(PlayerDef.builder()
                        .start(DigDugRounds.START)
                        .speed(options.playerSpeed())
                        .digFactor(10 / PLAYER_PACE)
                        .turnWindow(options.turnWindow())
                        .build())
                .enemies(enemies(options.playerSpeed()))
                .putObjectKinds("rock", rock())
                .weapon(harpoon(options))
                .ai(ai())
                .vegetable(vegetable())
                .escape(EscapeDef.builder()
                        .remaining(1)
                        .row(0)
                        .side(EscapeSide.LEFT)
                        .build())
                .addSpeedUp(SpeedUpDef.of(1, 1), SpeedUpDef.of(4, 2), SpeedUpDef.of(8, 3))
                .addSpeedUp(SpeedUpDef.of(12, 4), SpeedUpDef.of(16, 5), SpeedUpDef.of(20, 6))
                .digScore(DigScoreDef.of(10, 1))
                .addClearWhen(ClearCondition.ENEMIES)
                .lives(options.lives())
                .extraLives(ExtraLivesDef.of(List.of(20_000L, 60_000L)).withEvery(60_000))
                .timings(DigTimings.builder()
                        .readySeconds(2)
                        .deathSeconds(3.6)
                        .clearSeconds(2.4)
                        .build())
                .difficulty(options.difficulty())
                .startRound(options.startRound())
                .seed(options.seed())
                .build();
    }

    static Map<String, EnemyKindDef> enemies(double playerSpeed) {
        double sixteenth = playerSpeed / PLAYER_PACE;
        EnemyKindDef pooka = EnemyKindDef.builder()
                .speed(12 * sixteenth)
                .fastSpeed(15 * sixteenth)
                .ghostSpeed(5 * sixteenth)
                .addScore(200, 300, 400, 500)
                .build();
        FireDef breath = FireDef.builder()
                .range(3)
                .windup(0.63)
                .seconds(0.23)
                .interval(Range.of(2.5, 5.5)) // With the breath itself, about one in five seconds.
                .build();
        EnemyKindDef fygar = pooka.withSpeed(13 * sixteenth)
                .withFastSpeed(16 * sixteenth)
                .withFire(breath)
                .withHorizontalMultiplier(2);
        return Collections.unmodifiableMap(new TreeMap<>(Map.of("pooka", pooka, "fygar", fygar)));
    }

    static List<VegetableEntry> vegetables() {
        List<VegetableEntry> table = new ArrayList<>();
        table.add(VegetableEntry.of("carrot", 400));
        table.add(VegetableEntry.of("rutabaga", 600));
        table.add(VegetableEntry.of("mushroom", 800));
        long points = 1000;
        for (String kind :
                List.of("cucumber", "eggplant", "bell-pepper", "tomato", "onion", "watermelon", "galaxian")) {
            table.addAll(Collections.nCopies(2, VegetableEntry.of(kind, points)));
            points += 1000;
        }
        table.add(VegetableEntry.of("pineapple", 8000));
        return List.copyOf(table);
    }

    private static VegetableDef vegetable() {
        return VegetableDef.builder()
                .afterObjects(2)
                .at(DigDugRounds.START)
                .delay(1.65) // A rock falls two cells and breaks in this time.
                .seconds(10)
                .table(vegetables())
                .build();
    }

    private static DigObjectKind rock() {
        return DigObjectKind.builder()
                .wobbleSeconds(0.86)
                .fallSpeed(7.6)
                .breakAfter(1)
                .breakSeconds(1.39)
                .addCrushScores(1000, 2500, 4000, 6000, 8000, 10_000, 12_000, 15_000)
                .build();
    }

    private static HarpoonDef harpoon(DigDugOptions options) {
        return HarpoonDef.builder()
                .range(options.harpoonRange())
                .speed(7.6)
                .pumps(options.pumps())
                .pumpInterval(0.33)
                .holdInterval(0.51)
                .deflateSeconds(1.19)
                .releaseSeconds(60) // It holds until the player moves or the enemy has lost every stage.
                .recoverSeconds(0.2)
                .popSeconds(0.7)
                .build();
    }

    /** An idle player meets the first ghost after 6.5 s in round 1, and after 2.6 s in round 12. */
    private static DigAI ai() {
        return DigAI.builder()
                .chase(0.85)
                .ghostMeter(100)
                .ghostBase(12)
                .ghostPerRound(2.2)
                .restBonus(4)
                .ghostMinSeconds(1.3)
                .ghostMaxSeconds(6)
                .ghostDelay(0)
                .build();
    }
}
