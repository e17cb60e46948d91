package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** The figures of Rootbound. */
final class Rootbound {
    private static final int VEIN_LENGTH = 3;
    private static final int VEIN_WIDTH = 2;
    private static final Cell WARDEN_DOOR = Cell.of(14, 0);

    private Rootbound() {}

    static DigCombatConfig config(RootboundOptions options) {
        DigCombatConfig.Builder config = DigCombatConfig.builder();
        for (int scene = 1; scene <= RootboundLayouts.ALL.size(); scene++) {
            config.addRounds(scene(scene, options.scenes()));
        }
        return config.field(FieldDef.builder().addStrata(0, 6).build())
                .loopFrom(0)
                .player(PlayerDef.builder()
                        .start(Cell.of(1, 1))
                        .speed(3.8)
                        .digFactor(0.75)
                        .pushes(true)
                        .turnWindow(options.turnWindow())
                        .build())
                .enemies(enemies())
                .putObjectKinds(
                        "bulb",
                        DigObjectKind.builder()
                                .wobbleSeconds(0.6)
                                .fallSpeed(7)
                                .breakAfter(3)
                                .breakSeconds(0.4)
                                .pushable(true)
                                .addCrushScores(600, 1500, 2700, 4200)
                                .build())
                .weapon(BallDef.builder()
                        .speed(8)
                        .recharge(options.recharge())
                        .hitRadius(0.55)
                        .catchRadius(0.6)
                        .build())
                .ai(DigAI.builder()
                        .chase(0.8)
                        .ghostMeter(100)
                        .ghostBase(25)
                        .ghostPerRound(1)
                        .restBonus(10)
                        .ghostMinSeconds(1)
                        .ghostMaxSeconds(6)
                        .ghostDelay(2)
                        .build())
                .nest(NestDef.builder()
                        .interval(2.2)
                        .kind("grub")
                        .addFoodScores(450, 650, 900, 1200, 1600, 2100)
                        .addSummons(SummonDef.of("drone", 2))
                        .freezeSeconds(10)
                        .leaves("bulb")
                        .build())
                .cherries(CherryDef.builder()
                        .kind("glowcap")
                        .score(35)
                        .streak(VEIN_LENGTH * VEIN_WIDTH)
                        .streakBonus(290)
                        .gapSeconds(0.7)
                        .build())
                .extra(ExtraDef.builder()
                        .letters("BLOOM")
                        .everyScore(3500)
                        .cycleSeconds(1.5)
                        .kind("warden")
                        .spawn(WARDEN_DOOR)
                        .build())
                .diamond(DiamondDef.builder()
                        .chance(0.06)
                        .fromRound(2)
                        .score(3000)
                        .build())
                .addClearWhen(
                        ClearCondition.CHERRIES, ClearCondition.ENEMIES, ClearCondition.EXTRA, ClearCondition.DIAMOND)
                .lives(options.lives())
                .difficulty(options.difficulty())
                .startRound(options.startRound())
                .seed(options.seed())
                .build();
    }

    private static Map<String, EnemyKindDef> enemies() {
        Map<String, EnemyKindDef> kinds = new TreeMap<>();
        TransformDef moult = TransformDef.builder()
                .into("borer")
                .every(Range.of(5, 10))
                .seconds(4)
                .build();
        FireDef spores = FireDef.builder()
                .range(2)
                .windup(0.9)
                .seconds(0.6)
                .interval(Range.of(3.5, 7))
                .horizontalOnly(false)
                .build();
        kinds.put(
                "grub",
                creature(2.5, 150).pushes(true).transform(moult).freezable(true).build());
        kinds.put(
                "borer",
                creature(2.6, 250)
                        .digs(true)
                        .digSpeed(1.5)
                        .eatsItems(true)
                        .freezable(true)
                        .build());
        kinds.put("puffer", creature(1.5, 350).fire(spores).freezable(true).build());
        kinds.put("warden", creature(2.4, 450).ghosts(true).ghostSpeed(1.4).build());
        kinds.put(
                "drone",
                creature(2.8, 200)
                        .ghosts(true)
                        .ghostSpeed(1.2)
                        .eatsObjects(true)
                        .build());
        return Collections.unmodifiableMap(kinds);
    }

    private static DigRound scene(int scene, RootboundSceneOptions options) {
        check(options);
        int index = scene - 1;
        DigRound drawn = Drawing.listed(RootboundLayouts.SYMBOLS, RootboundLayouts.ALL.get(index));
        Map<String, List<Cell>> byDigit = new TreeMap<>();
        for (ItemSpawn glowcap : drawn.items()) {
            byDigit.computeIfAbsent(glowcap.group().get(), digit -> new ArrayList<>())
                    .add(glowcap.at());
        }
        List<List<Cell>> veins = new ArrayList<>(byDigit.values());
        List<Cell> bulbs = new ArrayList<>();
        drawn.objects().forEach(bulb -> bulbs.add(bulb.at()));

        Plot plot = new Plot(drawn.map(), Rng.seeded(index));
        plot.take(WARDEN_DOOR);
        keepFirst(veins, options.veins()).forEach(vein -> vein.forEach(plot::take));
        keepFirst(bulbs, options.bulbs()).forEach(plot::take);
        topUp("veins", veins, options.veins(), scene, more -> plot.buryBlocks(more, VEIN_LENGTH, VEIN_WIDTH));
        topUp("bulbs", bulbs, options.bulbs(), scene, plot::buryObjects);

        DigRound.Builder round = DigRound.builder()
                .map(drawn.map())
                .player(drawn.player())
                .enemies(drawn.enemies())
                .nest(NestSpawn.of(drawn.nest().get().at(), options.grubs().orElse(Math.min(4 + scene / 3, 9))))
                .palette(5 + index / 2);
        bulbs.forEach(cell -> round.addObjects(ObjectSpawn.of("bulb", cell)));
        return round.items(Plot.items(veins, "glowcap", "vein")).build();
    }

    private static void check(RootboundSceneOptions options) {
        Problems problems = new Problems();
        options.veins().ifPresent(count -> problems.inRange("veins", count, 0, Limits.PER_ROUND));
        options.bulbs().ifPresent(count -> problems.inRange("bulbs", count, 0, Limits.PER_ROUND));
        options.grubs().ifPresent(count -> problems.inRange("grubs", count, 1, Limits.PER_ROUND));
        problems.throwIfAny();
    }

    private static <T> List<T> keepFirst(List<T> drawn, Optional<Integer> wanted) {
        drawn.subList(Math.min(wanted.orElse(drawn.size()), drawn.size()), drawn.size())
                .clear();
        return drawn;
    }

    private static <T> void topUp(
            String what, List<T> placed, Optional<Integer> wanted, int scene, IntFunction<List<T>> bury) {
        int count = wanted.orElse(placed.size());
        placed.addAll(bury.apply(count - placed.size()));
        Plot.requireRoom(what, count, placed.size(), scene);
    }

    /** A creature is worth double in the lower half of the field. */
    private static EnemyKindDef.Builder creature(double speed, long points) {
        return EnemyKindDef.builder()
                .speed(speed)
                .ghosts(false)
                .addScore(points, points * 2)
                .speedPerRound(0.018)
                .maxSpeedScale(1.35);
    }
}
