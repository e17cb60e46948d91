package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The figures of Saltglow. */
final class Saltglow {
    private Saltglow() {}

    static DigCombatConfig config(SaltglowOptions options) {
        return DigCombatConfig.builder()
                .field(FieldDef.builder().addStrata(0, 5, 9).build())
                .rounds(rounds(options.intro()))
                .loopFrom(9)
                .player(player(options.playerSpeed()).withTurnWindow(options.turnWindow()))
                .enemies(enemies(options.playerSpeed()))
                .putObjectKinds("slab", slab())
                .putObjectKinds(
                        "geode", slab().withPushable(true).withBreakAfter(4).withWobbleSeconds(0.5))
                .weapon(brineLine().withPumps(options.pumps()).withRange(options.harpoonRange()))
                .ai(ai())
                .vegetable(fossil(Cell.of(8, 11)))
                .escape(EscapeDef.builder()
                        .remaining(1)
                        .row(0)
                        .side(EscapeSide.NEAREST)
                        .build())
                .addSpeedUp(SpeedUpDef.of(3, 2), SpeedUpDef.of(10, 3))
                .digScore(DigScoreDef.of(5, 1))
                .addClearWhen(ClearCondition.ENEMIES)
                .lives(options.lives())
                .extraLives(ExtraLivesDef.of(List.of(8_000L)).withEvery(15_000))
                .difficulty(options.difficulty())
                .startRound(options.startRound())
                .seed(options.seed())
                .build();
    }

    static PlayerDef player(double speed) {
        return PlayerDef.builder()
                .start(Cell.of(8, 3))
                .speed(speed)
                .digFactor(0.8)
                .pushes(true)
                .turnWindow(0.3)
                .build();
    }

    static Map<String, EnemyKindDef> enemies(double playerSpeed) {
        Map<String, EnemyKindDef> kinds = new TreeMap<>();
        kinds.put(
                "seep",
                creature(playerSpeed * 0.7, 120).ghostSpeed(playerSpeed * 0.5).build());
        kinds.put(
                "skitter",
                creature(playerSpeed * 0.9, 180)
                        .fastSpeed(playerSpeed)
                        .ghosts(false)
                        .pushes(true)
                        .build());
        FireDef arc = FireDef.builder()
                .range(3)
                .windup(0.65)
                .seconds(0.35)
                .interval(Range.of(2, 4))
                .horizontalOnly(false)
                .build();
        kinds.put(
                "arcmite",
                creature(playerSpeed * 0.6, 240)
                        .ghostSpeed(playerSpeed * 0.42)
                        .fire(arc)
                        .build());
        kinds.put(
                "auger",
                creature(playerSpeed * 0.55, 300)
                        .digSpeed(playerSpeed * 0.33)
                        .digs(true)
                        .ghosts(false)
                        .build());
        return Collections.unmodifiableMap(kinds);
    }

    static DigObjectKind slab() {
        return DigObjectKind.builder()
                .wobbleSeconds(0.7)
                .fallSpeed(8)
                .breakAfter(1)
                .breakSeconds(0.5)
                .addCrushScores(700, 1800, 3300, 5200, 7500)
                .build();
    }

    static HarpoonDef brineLine() {
        return HarpoonDef.builder()
                .range(3)
                .speed(12)
                .pumps(3)
                .pumpInterval(0.3)
                .holdInterval(0.45)
                .deflateSeconds(1.1)
                .releaseSeconds(0.9)
                .recoverSeconds(0.3)
                .popSeconds(0.5)
                .build();
    }

    static DigAI ai() {
        return DigAI.builder()
                .chase(0.85)
                .ghostMeter(100)
                .ghostBase(28)
                .ghostPerRound(3)
                .restBonus(10)
                .ghostMinSeconds(1)
                .ghostMaxSeconds(7)
                .ghostDelay(2)
                .build();
    }

    static VegetableDef fossil(Cell at) {
        return VegetableDef.builder()
                .afterObjects(1)
                .at(at)
                .delay(1)
                .seconds(14)
                .table(fossils())
                .build();
    }

    private static List<VegetableEntry> fossils() {
        return List.of(
                VegetableEntry.of("shell", 350),
                VegetableEntry.of("fern", 550),
                VegetableEntry.of("ammonite", 900),
                VegetableEntry.of("trilobite", 1300),
                VegetableEntry.of("fishbone", 1800),
                VegetableEntry.of("claw", 2400),
                VegetableEntry.of("skull", 3200));
    }

    private static List<DigRound> rounds(boolean intro) {
        List<DigRound> rounds = new ArrayList<>();
        for (String drawing : SaltglowLayouts.ALL) {
            rounds.add(round(Drawing.listed(SaltglowLayouts.SYMBOLS, drawing), intro)
                    .palette(rounds.size() / 3)
                    .build());
        }
        return List.copyOf(rounds);
    }

    private static DigRound.Builder round(DigRound drawn, boolean intro) {
        Cell start = drawn.player().get();
        Cell shaftTop = Cell.of(start.x(), 0);
        DigRound.Builder round =
                DigRound.builder().map(drawn.map()).player(start).enemies(inTurn(drawn.enemies()));
        for (String kind : List.of("slab", "geode")) {
            for (ObjectSpawn object : drawn.objects()) {
                if (object.kind().equals(kind)) {
                    round.addObjects(object);
                }
            }
        }
        return intro ? round.addIntro(shaftTop, start) : round.addTunnels(TunnelSpec.of(shaftTop, start));
    }

    /** Takes one of each kind in turn, so that a cap on the number of enemies keeps some of every kind. */
    private static List<EnemySpawn> inTurn(List<EnemySpawn> drawn) {
        List<EnemySpawn> left = new ArrayList<>(drawn);
        List<EnemySpawn> mixed = new ArrayList<>();
        while (!left.isEmpty()) {
            for (String kind : List.of("seep", "arcmite", "skitter", "auger")) {
                for (int i = 0; i < left.size(); i++) {
                    if (left.get(i).kind().equals(kind)) {
                        mixed.add(left.remove(i));
                        break;
                    }
                }
            }
        }
        return mixed;
    }

    /** A creature is worth half as much again in the middle stratum, and double in the lowest. */
    private static EnemyKindDef.Builder creature(double speed, long points) {
        return EnemyKindDef.builder()
                .speed(speed)
                .addScore(points, points * 3 / 2, points * 2)
                .speedPerRound(0.015)
                .maxSpeedScale(1.3);
    }
}
