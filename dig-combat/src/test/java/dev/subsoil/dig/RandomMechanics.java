package dev.subsoil.dig;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.field.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** Adds a random choice of the keys that came after 1.0.0 to a random mix. */
final class RandomMechanics {
    private static final List<String> ITEMS = List.of("coin", "heart", "boots", "helmet", "key", "door", "lever");
    private static final List<String> OBJECTS = List.of("boulder", "boulder", "gem", "gem", "relic");
    private static final Map<Character, Terrain> TERRAINS =
            Map.of('#', Terrain.EARTH, '.', Terrain.TUNNEL, '~', Terrain.SKY, 'X', Terrain.BEDROCK);
    private static final int FIRST_SYMBOL = 0x100;

    private final Random random;
    private final Map<String, SymbolDef> symbols = new TreeMap<>();

    private RandomMechanics(long seed) {
        random = new Random(Rng.seeded(seed + 1).nextLong());
    }

    static DigCombatConfig addTo(DigCombatConfig mix, long seed) {
        return new RandomMechanics(seed).addTo(mix);
    }

    private DigCombatConfig addTo(DigCombatConfig mix) {
        Map<String, EnemyKindDef> enemies = new TreeMap<>(mix.enemies());
        enemies.replaceAll(
                (name, kind) -> kind.withHitPoints(1 + random.nextInt(3)).withChase(maybe(random.nextDouble())));
        List<DigRound> rounds = new ArrayList<>();
        mix.rounds().forEach(round -> rounds.add(redraw(harden(pileUp(furnish(round))))));
        return mix.withName("A mix")
                .withVersion("1." + random.nextInt(3))
                .withProperties(Settings.NONE.with("music", "slow"))
                .withField(mix.field().withSymbols(symbols))
                .withEnemies(enemies)
                .withItemKinds(itemKinds())
                .withObjectKinds(objectKinds(mix.objectKinds().get("rock")))
                .withRounds(rounds)
                .withTimeLimit(maybe(3.0 + random.nextInt(20)))
                .withContinues(random.nextInt(3))
                .withLives(1 + random.nextInt(mix.lives()))
                .withEndless(maybe(EndlessDef.builder()
                        .cols(9)
                        .rows(8)
                        .tunnelLength(1 + random.nextInt(4))
                        .surface(random.nextBoolean())
                        .clearWhen(random.nextBoolean() ? List.of(ClearCondition.EXIT) : List.of())
                        .putEnemies("a", Growth.of(1, 0.5, 4))
                        .putObjects("rock", Growth.of(2, 0, 2))
                        .putItems("door", Growth.of(1, 0, 1))
                        .putItems("key", Growth.of(2, 0, 2))
                        .build()))
                .withStartRound(1 + random.nextInt(3));
    }

    private Map<String, ItemKindDef> itemKinds() {
        ItemKindDef plain = ItemKindDef.builder().build();
        EffectDef effect =
                EffectDef.builder().seconds(0.5 + 3 * random.nextDouble()).build();
        return Map.of(
                "coin", plain.withScore(25),
                "heart", plain.withLives(1),
                "boots", plain.withEffect(effect.withSpeed(0.5 + 2 * random.nextDouble())),
                "helmet", plain.withEffect(effect.withShield(true)),
                "key", plain,
                "door",
                        plain.withRequires(random.nextBoolean() ? "key" : "coin")
                                .withRequiresCount(1 + random.nextInt(2))
                                .withClears(true),
                "relic", plain.withRequires("coin").withRequiresCount(3),
                "lever", plain.withScore(5));
    }

    /** A relic is mostly locked, so that players come to stand inside one. */
    private Map<String, DigObjectKind> objectKinds(DigObjectKind rock) {
        DigObjectKind lasting = rock.withBreakAfter(1 + random.nextInt(9));
        return Map.of(
                "rock", rock.withRolls(random.nextBoolean()).withPushesThroughEarth(random.nextBoolean()),
                "boulder", lasting.withRolls(true).withPushable(true).withPushesThroughEarth(random.nextBoolean()),
                "gem", lasting.withRolls(random.nextBoolean()).withItem(random.nextBoolean() ? "coin" : "key"),
                "relic", lasting.withRolls(random.nextBoolean()).withItem("relic"));
    }

    /** Adds piles of two objects, often beside a hollow, and clear of the walk-in, which keeps to the top row and the player's column. */
    private DigRound pileUp(DigRound round) {
        Set<Cell> taken = new HashSet<>();
        round.objects().forEach(object -> taken.add(object.at()));
        round.enemies().forEach(enemy -> taken.add(enemy.at()));
        round.gates().forEach(gate -> taken.add(gate.at()));
        round.nest().ifPresent(nest -> taken.add(nest.at()));
        DigRound.Builder piled = round.toBuilder();
        List<String> map = new ArrayList<>(round.map());
        for (int piles = random.nextInt(8); piles > 0; piles--) {
            int x = random.nextInt(round.map().get(0).length());
            int top = 1 + random.nextInt(round.map().size() - 2);
            int hollow = x + random.nextInt(3) - 1;
            for (int y = top; y <= top + 1 && x != round.player().orElseThrow().x(); y++) {
                if (taken.add(Cell.of(x, y))) {
                    piled.addObjects(ObjectSpawn.of(OBJECTS.get(random.nextInt(OBJECTS.size())), Cell.of(x, y)));
                }
                String row = map.get(y);
                if (row.startsWith("#", hollow)) {
                    map.set(y, row.substring(0, hollow) + '.' + row.substring(hollow + 1));
                }
            }
        }
        return piled.map(map).build();
    }

    private DigRound harden(DigRound round) {
        List<String> map = new ArrayList<>(round.map());
        for (int cells = random.nextInt(20); cells > 0; cells--) {
            Cell at = Cell.of(random.nextInt(map.get(0).length()), random.nextInt(map.size()));
            if (map.get(at.y()).charAt(at.x()) == '#') {
                draw(map, at, SymbolDef.builder().digFactor(hardness()));
            }
        }
        return round.withMap(map);
    }

    private double hardness() {
        return 0.25 * (1 << random.nextInt(4));
    }

    /** Scatters items, and makes gates of the bedrock. */
    private DigRound furnish(DigRound round) {
        List<Cell> free = new ArrayList<>();
        DigRound.Builder furnished = round.toBuilder()
                .name("Somewhere")
                .properties(Settings.NONE.with("dark", true))
                .timeLimit(maybe(2.0 + random.nextInt(9)));
        for (int y = 0; y < round.map().size(); y++) {
            for (int x = 0; x < round.map().get(y).length(); x++) {
                Cell cell = Cell.of(x, y);
                if (round.map().get(y).charAt(x) == 'X') {
                    furnished.addGates(GateSpawn.of("lever", cell));
                } else if (round.items().stream().noneMatch(item -> item.at().equals(cell))) {
                    free.add(cell);
                }
            }
        }
        Collections.shuffle(free, random);
        for (int i = 0; i < 2 * ITEMS.size(); i++) {
            furnished.addItems(ItemSpawn.of(ITEMS.get(i % ITEMS.size()), free.remove(0)));
        }
        return furnished
                .vegetableAt(maybe(free.get(1)))
                .carrierAt(maybe(free.get(2)))
                .clearWhen(random.nextInt(3) == 0 ? List.of(ClearCondition.EXIT) : List.of())
                .build();
    }

    /** Moves about half of what a round lists into its map. */
    private DigRound redraw(DigRound round) {
        List<String> map = new ArrayList<>(round.map());
        return round.withEnemies(round.enemies().stream()
                        .filter(enemy -> !draw(
                                map,
                                enemy.at(),
                                SymbolDef.builder().enemy(enemy.kind()).direction(enemy.direction())))
                        .toList())
                .withObjects(round.objects().stream()
                        .filter(object ->
                                !draw(map, object.at(), SymbolDef.builder().object(object.kind())))
                        .toList())
                .withItems(round.items().stream()
                        .filter(item -> !draw(
                                map,
                                item.at(),
                                SymbolDef.builder().item(item.kind()).group(item.group())))
                        .toList())
                .withGates(round.gates().stream()
                        .filter(gate ->
                                !draw(map, gate.at(), SymbolDef.builder().gate(gate.item())))
                        .toList())
                .withNest(round.nest()
                        .filter(nest ->
                                !draw(map, nest.at(), SymbolDef.builder().nest(nest.count()))))
                .withPlayer(round.player()
                        .filter(start -> !draw(map, start, SymbolDef.builder().player(true))))
                .withMap(map);
    }

    /** Returns whether it has put a new symbol in a cell, with the terrain that was there. */
    private boolean draw(List<String> map, Cell at, SymbolDef.Builder symbol) {
        String row = map.get(at.y());
        Terrain terrain = TERRAINS.get(row.charAt(at.x()));
        if (terrain == null || random.nextBoolean()) {
            return false;
        }
        String letter = Character.toString(FIRST_SYMBOL + symbols.size());
        if (terrain == Terrain.EARTH && random.nextInt(4) == 0) {
            symbol.digFactor(hardness());
        }
        symbols.put(letter, symbol.terrain(terrain).build());
        map.set(at.y(), row.substring(0, at.x()) + letter + row.substring(at.x() + 1));
        return true;
    }

    private <T> Optional<T> maybe(T value) {
        return random.nextBoolean() ? Optional.of(value) : Optional.empty();
    }
}
