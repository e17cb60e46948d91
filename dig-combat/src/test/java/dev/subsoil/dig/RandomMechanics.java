package dev.subsoil.dig;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.config.SymbolDef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;

/** Adds a random choice of the keys that came after 1.0.0 to a random mix. */
final class RandomMechanics {
    private static final List<String> ITEMS = List.of("coin", "heart", "boots", "helmet", "key", "door", "lever");

    private final Random random;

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
        mix.rounds().forEach(round -> rounds.add(furnish(round)));
        return mix.withName("A mix")
                .withVersion("1." + random.nextInt(3))
                .withProperties(Settings.NONE.with("music", "slow"))
                .withField(mix.field()
                        .withSymbols(
                                Map.of("$", SymbolDef.builder().item("coin").build())))
                .withEnemies(enemies)
                .withItemKinds(itemKinds())
                .withRounds(rounds)
                .withTimeLimit(maybe(3.0 + random.nextInt(20)))
                .withContinues(random.nextInt(3))
                .withLives(1 + random.nextInt(mix.lives()))
                .withEndless(maybe(EndlessDef.builder()
                        .cols(9)
                        .rows(8)
                        .putEnemies("a", Growth.of(1, 4).withPerRound(0.5))
                        .putObjects("rock", Growth.of(2, 2))
                        .putItems("door", Growth.of(1, 1))
                        .putItems("key", Growth.of(2, 2))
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
                "door", plain.withRequires("key").withClears(true),
                "lever", plain.withScore(5));
    }

    /** Scatters items, draws a coin, and makes gates of the bedrock. */
    private DigRound furnish(DigRound round) {
        List<Cell> free = new ArrayList<>();
        DigRound.Builder furnished = round.toBuilder().name("Somewhere").timeLimit(maybe(2.0 + random.nextInt(9)));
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
        List<String> map = new ArrayList<>(round.map());
        free.stream()
                .filter(cell -> map.get(cell.y()).charAt(cell.x()) == '#')
                .findFirst()
                .ifPresent(cell -> {
                    String row = map.get(cell.y());
                    map.set(cell.y(), row.substring(0, cell.x()) + '$' + row.substring(cell.x() + 1));
                });
        return furnished
                .map(map)
                .vegetableAt(maybe(free.get(1)))
                .carrierAt(maybe(free.get(2)))
                .clearWhen(random.nextInt(3) == 0 ? List.of(ClearCondition.EXIT) : List.of())
                .build();
    }

    private <T> Optional<T> maybe(T value) {
        return random.nextBoolean() ? Optional.of(value) : Optional.empty();
    }
}
