package dev.subsoil.dig.scenarios;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.rule.RuleSetup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A game drawn as text. Besides the map's own {@code # . ~ X}:
 *
 * <pre>
 * P  the player            w  a walker                O  a rock in earth,    o  in a tunnel
 * N  a nest of one         s  a statue                A  an apple in earth,  a  in a tunnel
 * *  a cherry in earth     g  a walker that ghosts    f  a statue that breathes fire
 * +  a cherry in a tunnel  d  a digger              Q, R, S  seats 1, 2 and 3
 * </pre>
 *
 * The figures make the sums easy. In one step the player goes 0.1 cells, an enemy 0.05 (0.025 as a ghost or digging),
 * the harpoon 0.25, the ball 0.1 each way and a falling object 0.2. Play begins at once.
 */
record Scene(DigCombatConfig config) {
    /** Hits an enemy 2 cells away in step 6. With fire held, the other two stages follow 15 steps apart. */
    static final HarpoonDef HARPOON = HarpoonDef.builder()
            .range(3)
            .speed(15)
            .pumps(3)
            .pumpInterval(0.1)
            .holdInterval(0.25)
            .deflateSeconds(1)
            .releaseSeconds(0.5)
            .recoverSeconds(0.5)
            .popSeconds(0.25)
            .build();

    static final BallDef BALL = BallDef.builder()
            .speed(6 * Math.sqrt(2))
            .addRecharge(1, 2)
            .hitRadius(0.5)
            .catchRadius(0.5)
            .build();

    static final FireDef FIRE = FireDef.builder()
            .range(3)
            .windup(0.5)
            .seconds(0.5)
            .interval(Range.of(1, 1))
            .build();

    static final ExtraDef WORD = ExtraDef.builder()
            .letters("ORE")
            .everyScore(1_000_000)
            .cycleSeconds(100)
            .kind("carrier")
            .spawn(Cell.of(0, 0))
            .build();

    static final VegetableDef VEGETABLE = VegetableDef.builder()
            .afterObjects(1)
            .at(Cell.of(1, 0))
            .delay(0.5)
            .seconds(2)
            .addTable(VegetableEntry.of("leek", 400), VegetableEntry.of("beet", 600))
            .build();

    static final DiamondDef DIAMOND =
            DiamondDef.builder().chance(1).fromRound(1).score(8000).build();

    static final EscapeDef ESCAPE =
            EscapeDef.builder().remaining(1).row(0).side(EscapeSide.LEFT).build();

    /** Unsupported from the start, it wobbles in step 1, falls in step 31 and lands 5 steps a cell later. */
    private static final DigObjectKind ROCK = DigObjectKind.builder()
            .wobbleSeconds(0.5)
            .fallSpeed(12)
            .breakAfter(3)
            .breakSeconds(0.25)
            .addCrushScores(1000, 2500)
            .build();

    private static final EnemyKindDef WALKER = EnemyKindDef.builder()
            .speed(3)
            .ghosts(false)
            .addScore(100, 200, 300)
            .build();

    private static final Map<Character, String> ENEMIES =
            Map.of('w', "walker", 's', "statue", 'g', "ghost", 'f', "flamer", 'd', "digger");

    static Scene of(String... rows) {
        DigRound round = draw(rows);
        return new Scene(DigCombatConfig.builder()
                .addRounds(round)
                .players(1 + round.otherPlayers().size())
                .player(PlayerDef.builder()
                        .start(Cell.of(0, 0))
                        .speed(6)
                        .pushes(true)
                        .build())
                .putEnemies("walker", WALKER)
                .putEnemies("statue", WALKER.withSpeed(0).withFreezable(true))
                .putEnemies("carrier", WALKER.withSpeed(0))
                .putEnemies("ghost", WALKER.withGhosts(true).withGhostSpeed(1.5))
                .putEnemies("flamer", WALKER.withSpeed(0).withFire(FIRE))
                .putEnemies("digger", WALKER.withDigs(true).withDigSpeed(1.5))
                .putObjectKinds("rock", ROCK)
                .putObjectKinds("apple", ROCK.withPushable(true))
                .weapon(HARPOON)
                .ai(DigAI.builder()
                        .chase(1)
                        .ghostMeter(10)
                        .ghostBase(10)
                        .ghostPerRound(0)
                        .restBonus(0)
                        .ghostMinSeconds(0.5)
                        .ghostMaxSeconds(10)
                        .ghostDelay(0)
                        .build())
                .nest(NestDef.builder()
                        .interval(1)
                        .kind("statue")
                        .addFoodScores(500, 700)
                        .freezeSeconds(5)
                        .build())
                .cherries(CherryDef.builder()
                        .score(10)
                        .streak(3)
                        .streakBonus(100)
                        .gapSeconds(0.5)
                        .build())
                .addClearWhen(ClearCondition.ENEMIES, ClearCondition.CHERRIES)
                .timings(DigTimings.builder()
                        .readySeconds(0)
                        .deathSeconds(0.5)
                        .clearSeconds(0.5)
                        .build())
                .lives(3)
                .build());
    }

    /** Draws a scene for a player who heads right, and turns it to suit another heading. */
    static Scene heading(Direction way, String... rows) {
        String[] turned = new String[way.isHorizontal() ? rows.length : rows[0].length()];
        Arrays.fill(turned, "");
        int length = rows[0].length();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < length; x++) {
                turned[way.isHorizontal() ? y : x] += rows[y].charAt(way.dx() + way.dy() > 0 ? x : length - 1 - x);
            }
        }
        return of(turned).player(player -> player.withDirection(way));
    }

    static DigRound draw(String... rows) {
        DigRound.Builder round = DigRound.builder();
        Map<Character, Cell> others = new TreeMap<>();
        for (int y = 0; y < rows.length; y++) {
            round.addMap(rows[y].replaceAll("[OA*]", "#").replaceAll("[^#~X]", "."));
            for (int x = 0; x < rows[y].length(); x++) {
                Cell at = Cell.of(x, y);
                char mark = rows[y].charAt(x);
                switch (mark) {
                    case '#', '.', '~', 'X' -> {}
                    case 'P' -> round.player(at);
                    case 'Q', 'R', 'S' -> others.put(mark, at);
                    case 'N' -> round.nest(NestSpawn.of(at, 1));
                    case 'O', 'o' -> round.addObjects(ObjectSpawn.of("rock", at));
                    case 'A', 'a' -> round.addObjects(ObjectSpawn.of("apple", at));
                    case '*', '+' -> round.addItems(ItemSpawn.of("cherry", at));
                    default -> round.addEnemies(EnemySpawn.of(ENEMIES.get(mark), at));
                }
            }
        }
        return round.otherPlayers(others.values()).build();
    }

    Scene with(UnaryOperator<DigCombatConfig> change) {
        return new Scene(change.apply(config));
    }

    Scene round(UnaryOperator<DigRound> change) {
        return new Scene(config.withRounds(change.apply(config.rounds().get(0))));
    }

    Scene tunnel(int fromX, int fromY, int toX, int toY) {
        List<TunnelSpec> tunnels = new ArrayList<>(config.rounds().get(0).tunnels());
        tunnels.add(TunnelSpec.of(Cell.of(fromX, fromY), Cell.of(toX, toY)));
        return round(round -> round.withTunnels(tunnels));
    }

    /** Turns every enemy one way. */
    Scene facing(Direction way) {
        return round(round -> round.withEnemies(
                round.enemies().stream().map(enemy -> enemy.withDirection(way)).toList()));
    }

    Scene field(UnaryOperator<FieldDef> change) {
        return new Scene(config.withField(change.apply(config.field())));
    }

    Scene player(UnaryOperator<PlayerDef> change) {
        return new Scene(config.withPlayer(change.apply(config.player())));
    }

    Scene ai(UnaryOperator<DigAI> change) {
        return new Scene(config.withAi(change.apply(config.ai())));
    }

    Scene scale(UnaryOperator<DifficultyScale> change) {
        return new Scene(config.withDifficulty(change.apply(config.difficulty().scale())));
    }

    Scene nest(UnaryOperator<NestDef> change) {
        return new Scene(config.withNest(config.nest().map(change)));
    }

    Scene weapon(WeaponDef weapon) {
        return new Scene(config.withWeapon(weapon));
    }

    /** Arms the player with a harpoon that kills with its hit, up to 8 cells away. */
    Scene oneShot() {
        return weapon(HARPOON.withPumps(1).withRange(8));
    }

    Scene enemy(String kind, UnaryOperator<EnemyKindDef> change) {
        Map<String, EnemyKindDef> kinds = new TreeMap<>(config.enemies());
        kinds.put(kind, change.apply(kinds.get(kind)));
        return new Scene(config.withEnemies(kinds));
    }

    /** Changes both rocks and apples. */
    Scene objects(UnaryOperator<DigObjectKind> change) {
        Map<String, DigObjectKind> kinds = new TreeMap<>(config.objectKinds());
        kinds.replaceAll((name, kind) -> change.apply(kind));
        return new Scene(config.withObjectKinds(kinds));
    }

    /** For what only edition 1 does, which plays as released for good. */
    Scene firstEdition() {
        return new Scene(config.withRules(1));
    }

    Scene seats(int count) {
        return new Scene(config.withPlayers(count));
    }

    Scene versus() {
        return new Scene(config.withVersus(true));
    }

    /** Lays an item of a kind that the config defines. */
    Scene item(String kind, int x, int y, UnaryOperator<ItemKindDef> def) {
        Map<String, ItemKindDef> kinds = new TreeMap<>(config.itemKinds());
        kinds.put(kind, def.apply(ItemKindDef.builder().build()));
        return with(all -> all.withItemKinds(kinds))
                .round(round -> round.toBuilder()
                        .addItems(ItemSpawn.of(kind, Cell.of(x, y)))
                        .build());
    }

    /** Plays with one rule, whose id is {@code test}. */
    Play play(Consumer<RuleSetup> install) {
        return new Play(DigCombat.createDigCombat(withRule(Settings.NONE), List.of(new TestRule("test", 1, install))));
    }

    DigCombatConfig withRule(Settings settings) {
        return config.withExtensions(Map.of("test", settings));
    }

    Play play() {
        return new Play(DigCombat.createDigCombat(config));
    }
}
