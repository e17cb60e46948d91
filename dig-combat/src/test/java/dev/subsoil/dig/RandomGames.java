package dev.subsoil.dig;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.preset.DigGeneration;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Seeded configs and inputs for the properties: the presets, and random mixes of all features, under the first edition or the newest. */
final class RandomGames {
    private static final List<DigCombatConfig> PRESETS = List.of(
            DigPresets.saltglowPreset(),
            DigPresets.rootboundPreset(),
            DigPresets.deepMinePreset(),
            DigPresets.digDugPreset(),
            DigPresets.mrDoPreset());
    private static final List<String> KINDS = List.of("a", "b", "c");

    private final Random random;

    private RandomGames(long seed) {
        random = new Random(Rng.seeded(seed).nextLong()); // Random's own first draws follow a small seed.
    }

    static DigCombatConfig config(long seed) {
        RandomGames games = new RandomGames(seed);
        boolean preset = games.random.nextInt(3) == 0;
        DigCombatConfig config = preset ? games.preset() : games.mix();
        if (!preset && games.random.nextBoolean()) {
            config = RandomMechanics.addTo(config, seed);
        }
        return config.withSeed(seed).withRules(games.random.nextInt(2) == 0 ? 1 : config.rules());
    }

    /** Puts commands on a few of the inputs: now and then giving up, and more often a continue or one of the others. */
    static List<DigInput> withCommands(List<DigInput> script, long seed, DigCommand... others) {
        RandomGames games = new RandomGames(seed);
        List<DigCommand> commands = new ArrayList<>(List.of(others));
        commands.add(DigCommand.CONTINUE);
        List<DigInput> inputs = new ArrayList<>(script);
        inputs.replaceAll(input -> games.random.nextInt(40) > 0
                ? input
                : input.withCommand(games.random.nextInt(30) == 0 ? DigCommand.GIVE_UP : games.oneOf(commands)));
        return inputs;
    }

    /** Gives a config two to four seats, which in one game of three play against each other. */
    static DigCombatConfig withSeats(DigCombatConfig config, long seed) {
        return config.withPlayers(seats(seed)).withVersus(Math.floorMod(seed / 3, 3) == 0);
    }

    /** Returns a script for each of those seats, who also give up, continue, and drop in and out. */
    static List<DigInput> scriptOfSeats(long seed, int steps, DigCommand... others) {
        List<DigCommand> commands = new ArrayList<>(List.of(others));
        commands.addAll(List.of(DigCommand.DROP_IN, DigCommand.DROP_IN, DigCommand.DROP_IN, DigCommand.DROP_OUT));
        List<DigInput> joined = new ArrayList<>(Collections.nCopies(steps, DigInput.NONE));
        for (int seat = 0; seat < seats(seed); seat++) {
            long own = 31 * seed + seat;
            List<DigInput> inputs = withCommands(script(own, steps), own, commands.toArray(DigCommand[]::new));
            for (int i = 0; i < steps; i++) {
                joined.set(i, joined.get(i).withSeat(seat, inputs.get(i)));
            }
        }
        return joined;
    }

    private static int seats(long seed) {
        return 2 + Math.floorMod(seed, 3);
    }

    /** Holds each direction for a while, as a person does, and taps or holds fire. */
    static List<DigInput> script(long seed, int steps) {
        RandomGames games = new RandomGames(~seed);
        Random random = games.random;
        List<DigInput> inputs = new ArrayList<>();
        while (inputs.size() < steps) {
            Direction move = random.nextInt(6) == 0 ? null : games.oneOf(List.of(Direction.values()));
            inputs.addAll(Collections.nCopies(1 + random.nextInt(40), DigInput.of(move, false)));
            if (random.nextBoolean()) {
                inputs.addAll(Collections.nCopies(
                        1 + random.nextInt(random.nextBoolean() ? 3 : 40),
                        DigInput.of(random.nextBoolean() ? move : null, true)));
            }
        }
        return inputs.subList(0, steps);
    }

    private DigCombatConfig preset() {
        return oneOf(PRESETS)
                .withStartRound(1 + random.nextInt(20))
                .withDifficulty(oneOf(List.of(DigDifficulty.values())))
                .withTimings(timings())
                .withLives(9);
    }

    private DigCombatConfig mix() {
        int cols = 6 + random.nextInt(5);
        int rows = 6 + random.nextInt(4);
        DigCombatConfig.Builder config = DigCombatConfig.builder()
                .field(FieldDef.builder()
                        .subdivisions(3 + random.nextInt(14))
                        .tunnelWidth(between(0.2, 0.9))
                        .addStrata(0, 3)
                        .build())
                .player(PlayerDef.builder()
                        .start(Cell.of(cols / 2, rows / 2))
                        .speed(speed())
                        .digFactor(between(0.4, 1.2))
                        .pushes(random.nextBoolean())
                        .turnWindow(between(0, 0.49))
                        .build())
                .ai(DigAI.builder()
                        .chase(between(0, 1))
                        .ghostMeter(10)
                        .ghostBase(between(0, 10))
                        .ghostPerRound(1)
                        .restBonus(2)
                        .ghostMinSeconds(0.3)
                        .ghostMaxSeconds(2)
                        .ghostDelay(0.5)
                        .build())
                .weapon(weapon())
                .putObjectKinds(
                        "rock",
                        DigObjectKind.builder()
                                .wobbleSeconds(between(0, 0.4))
                                .fallSpeed(speed())
                                .breakAfter(1 + random.nextInt(3))
                                .breakSeconds(between(0, 0.3))
                                .pushable(random.nextBoolean())
                                .addCrushScores(100, 300)
                                .build())
                .cherries(CherryDef.builder()
                        .score(10)
                        .streak(3)
                        .streakBonus(50)
                        .gapSeconds(1)
                        .build())
                .timings(timings())
                .touchRadius(between(0.1, 0.8))
                .resetOnDeath(random.nextBoolean())
                .lives(2 + random.nextInt(20))
                .addClearWhen(ClearCondition.ENEMIES, ClearCondition.CHERRIES);
        KINDS.forEach(kind -> config.putEnemies(kind, enemy()));
        boolean nest = random.nextBoolean();
        for (int i = 0; i < 2; i++) {
            DigRound round = round(cols, rows);
            config.addRounds(
                    nest
                            ? round.withNest(NestSpawn.of(Cell.of(cols / 2 + 1, rows / 2), 1 + random.nextInt(2)))
                            : round);
        }
        addFeatures(config, nest);
        return config.build();
    }

    private void addFeatures(DigCombatConfig.Builder config, boolean nest) {
        if (nest) {
            config.nest(NestDef.builder()
                    .interval(between(0.1, 1))
                    .kind("a")
                    .addFoodScores(70)
                    .addSummons(SummonDef.of("b", 2))
                    .freezeSeconds(4)
                    .leaves("rock")
                    .build());
        }
        config.vegetable(maybe(VegetableDef.builder()
                .afterObjects(1)
                .at(Cell.of(2, 0))
                .delay(0.2)
                .seconds(3)
                .addTable(VegetableEntry.of("gem", 40))
                .build()));
        config.extra(maybe(ExtraDef.builder()
                .letters("ABA")
                .everyScore(150)
                .cycleSeconds(0.5)
                .kind("c")
                .spawn(Cell.of(0, 0))
                .build()));
        config.escape(maybe(EscapeDef.builder()
                .remaining(1 + random.nextInt(3))
                .row(random.nextInt(3))
                .side(oneOf(List.of(EscapeSide.values())))
                .build()));
        config.diamond(
                maybe(DiamondDef.builder().chance(0.7).fromRound(1).score(90).build()));
        config.digScore(maybe(DigScoreDef.of(3, between(0.1, 2))));
        config.extraLives(maybe(ExtraLivesDef.of(List.of(100L)).withEvery(400)));
        config.addSpeedUp(SpeedUpDef.of(1, random.nextInt(3)));
    }

    private DigRound round(int cols, int rows) {
        DigGeneration wish = DigGeneration.builder()
                .cols(cols)
                .rows(rows)
                .enemies(Map.of("a", 1, "b", 1, "c", random.nextInt(2)))
                .objects(2 + random.nextInt(5))
                .clusters(cols > 7 && rows > 7 ? 1 : 0)
                .intro(random.nextBoolean())
                .surface(random.nextBoolean())
                .build();
        DigRound round = DigPresets.generateDigRound(wish, random.nextLong());
        for (int i = 0; i < 4; i++) {
            round = withBedrock(round, Cell.of(random.nextInt(cols), 1 + random.nextInt(rows - 1)));
        }
        return round;
    }

    /** Turns a cell to bedrock, unless something needs it. */
    private static DigRound withBedrock(DigRound round, Cell cell) {
        boolean needed = cell.x() == round.player().orElseThrow().x()
                || round.objects().stream().anyMatch(object -> object.at().equals(cell))
                || round.items().stream().anyMatch(item -> item.at().equals(cell))
                || round.tunnels().stream()
                        .anyMatch(tunnel -> cell.x() >= tunnel.from().x()
                                && cell.x() <= tunnel.to().x()
                                && cell.y() >= tunnel.from().y()
                                && cell.y() <= tunnel.to().y());
        List<String> map = new ArrayList<>(round.map());
        String row = map.get(cell.y());
        map.set(cell.y(), row.substring(0, cell.x()) + 'X' + row.substring(cell.x() + 1));
        return needed ? round : round.withMap(map);
    }

    private EnemyKindDef enemy() {
        return EnemyKindDef.builder()
                .speed(speed() / 2)
                .addScore(100, 200)
                .ghosts(random.nextBoolean())
                .digs(random.nextInt(4) == 0)
                .pushes(random.nextBoolean())
                .eatsObjects(random.nextInt(4) == 0)
                .eatsItems(random.nextBoolean())
                .freezable(random.nextBoolean())
                .speedPerRound(0.1)
                .fire(maybe(FireDef.builder()
                        .range(between(0.5, 3))
                        .windup(between(0, 0.4))
                        .seconds(0.4)
                        .interval(Range.of(0.5, 3))
                        .horizontalOnly(random.nextBoolean())
                        .build()))
                .transform(maybe(TransformDef.builder()
                        .into(oneOf(KINDS))
                        .every(Range.of(0.5, 3))
                        .seconds(1)
                        .build()))
                .build();
    }

    private Optional<WeaponDef> weapon() {
        HarpoonDef harpoon = HarpoonDef.builder()
                .range(between(1, 5))
                .speed(between(8, 30))
                .pumps(1 + random.nextInt(4))
                .pumpInterval(0.1)
                .holdInterval(0.15)
                .deflateSeconds(0.5)
                .releaseSeconds(between(0.3, 1))
                .recoverSeconds(between(0, 0.3))
                .popSeconds(0.2)
                .build();
        BallDef ball = BallDef.builder()
                .speed(speed())
                .addRecharge(0, 0.5)
                .hitRadius(between(0.3, 1))
                .catchRadius(0.6)
                .build();
        return oneOf(List.of(
                Optional.of(harpoon), Optional.of(harpoon), Optional.of(ball), Optional.of(ball), Optional.empty()));
    }

    private DigTimings timings() {
        return DigTimings.builder()
                .readySeconds(random.nextInt(2) * 0.1)
                .deathSeconds(random.nextInt(2) * 0.2)
                .clearSeconds(random.nextInt(2) * 0.2)
                .build();
    }

    private double speed() {
        return random.nextInt(8) == 0 ? between(10, 30) : between(1.5, 7);
    }

    private double between(double min, double max) {
        return min + (max - min) * random.nextDouble();
    }

    private <T> Optional<T> maybe(T value) {
        return random.nextBoolean() ? Optional.of(value) : Optional.empty();
    }

    private <T> T oneOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
