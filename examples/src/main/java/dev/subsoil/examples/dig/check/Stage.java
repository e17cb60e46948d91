package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.EnemyState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** One round as it begins, before any rule of the host's has acted. */
final class Stage {
    private static final ItemKindDef PLAIN_ITEM = ItemKindDef.builder().build();

    /**
     * Something to take.
     *
     * @param loose whether it is an object too, and so need not stay in its cell
     */
    record Pickup(String kind, int cell, boolean loose) {}

    final DigCombatConfig config;
    final int number;

    /** A game that stands at the start of this round, and has only as much of the config as that takes. */
    final DigCombat game;

    final DigRound round;
    final Grid grid;
    final List<ClearCondition> goals;
    final BitSet bedrock;
    final BitSet open;

    /** Where each seat stands when play begins. */
    final List<Integer> seats = new ArrayList<>();

    /** The starts that the round itself gives its seats. */
    final BitSet starts = new BitSet();

    final List<Pickup> pickups = new ArrayList<>();

    /** The kind of object in each cell that has one. */
    final Map<Integer, String> objects = new TreeMap<>();

    /** The gates that each kind of item opens. */
    final Map<String, List<Integer>> gates = new TreeMap<>();

    /** Those of the layout that the difficulty lets take part. */
    final List<EnemyState> enemies;

    /** Every kind of enemy that can appear. */
    private final Set<String> creatures = new TreeSet<>();

    /** Takes a valid config, and the number of one of its layouts or generated rounds. */
    Stage(DigCombatConfig config, int number) {
        this.config = config;
        this.number = number;
        game = DigCombat.createDigCombat(bare(config, number));
        round = game.roundDef();
        List<ClearCondition> own = isGenerated()
                ? config.endless().orElseThrow().clearWhen()
                : config.rounds().get(number - 1).clearWhen();
        goals = own.isEmpty() ? config.clearWhen() : own;
        Excavation field = game.field();
        grid = new Grid(field.cols(), field.rows());
        bedrock = grid.where(cell -> field.terrain(grid.at(cell)) == Terrain.BEDROCK);
        open = grid.where(cell -> !bedrock.get(cell) && field.terrain(grid.at(cell)) != Terrain.EARTH);
        enemies = game.state().enemies();
        listSeats();
        listThings();
        listCreatures();
    }

    private static DigCombatConfig bare(DigCombatConfig config, int number) {
        DigCombatConfig plain = config.withExtensions(Map.of())
                .withVegetable(Optional.empty())
                .withExtra(Optional.empty())
                .withClearWhen(ClearCondition.ENEMIES)
                .withLoopFrom(Optional.empty());
        if (number > config.rounds().size()) {
            return plain.withRounds(config.rounds().stream().map(Stage::bare).toList())
                    .withEndless(config.endless().orElseThrow().withClearWhen())
                    .withStartRound(number);
        }
        // With the one layout, a long game is not checked all over again for each of its rounds.
        return plain.withRounds(bare(config.rounds().get(number - 1)))
                .withEndless(Optional.empty())
                .withStartRound(1);
    }

    private static DigRound bare(DigRound round) {
        return round.withClearWhen().withExtensions(Map.of());
    }

    private void listSeats() {
        seats.add(grid.cell(round.player().orElse(config.player().start())));
        starts.set(seats.get(0));
        for (int seat = 1; seat < game.seatCount(); seat++) {
            seats.add(grid.cell((int) game.playerX(seat), (int) game.playerY(seat)));
            if (seat <= round.otherPlayers().size()) {
                starts.set(seats.get(seat));
            }
        }
    }

    private void listThings() {
        round.items().forEach(item -> pickups.add(new Pickup(item.kind(), grid.cell(item.at()), false)));
        round.objects().forEach(object -> objects.put(grid.cell(object.at()), object.kind()));
        objects.forEach((cell, kind) -> itemOf(kind).ifPresent(item -> pickups.add(new Pickup(item, cell, true))));
        // What summoned monsters leave is to be had only by one who has been to the nest.
        remains()
                .flatMap(this::itemOf)
                .map(item ->
                        new Pickup(item, grid.cell(round.nest().orElseThrow().at()), true))
                .ifPresent(remains -> pickups.addAll(Collections.nCopies(summoned(), remains)));
        round.gates()
                .forEach(gate -> gates.computeIfAbsent(gate.item(), item -> new ArrayList<>())
                        .add(grid.cell(gate.at())));
    }

    private void listCreatures() {
        enemies.forEach(enemy -> creatures.addAll(formsOf(enemy.kind())));
        config.extra().ifPresent(word -> creatures.addAll(formsOf(word.kind())));
        nest().ifPresent(nest -> {
            creatures.addAll(formsOf(nest.kind()));
            nest.summons().forEach(summon -> creatures.addAll(formsOf(summon.kind())));
        });
    }

    boolean isGenerated() {
        return number > config.rounds().size();
    }

    boolean hasRules() {
        return !config.extensions().isEmpty();
    }

    /** Returns what the round's nest does, if it has one. */
    Optional<NestDef> nest() {
        return round.nest().flatMap(nest -> config.nest());
    }

    /** Returns the kind of object that summoned monsters can leave, wherever they die. */
    Optional<String> remains() {
        return nest().filter(nest -> summoned() > 0 && config.weapon().isPresent())
                .flatMap(NestDef::leaves);
    }

    int summoned() {
        return nest().stream()
                .flatMap(nest -> nest.summons().stream())
                .mapToInt(SummonDef::count)
                .sum();
    }

    /** Returns the most monsters that can be out at once, besides those of the layout. */
    int latecomers() {
        return round.nest().map(nest -> nest.count() + summoned()).orElse(0)
                + (config.extra().isPresent() ? 1 : 0);
    }

    boolean anyCreature(Predicate<EnemyKindDef> test) {
        return creatures.stream().map(this::enemyKind).anyMatch(test);
    }

    /** Returns a kind of enemy, and those that it can turn into. */
    Set<String> formsOf(String kind) {
        Set<String> forms = new TreeSet<>();
        for (String form = kind; forms.add(form); ) {
            form = enemyKind(form).transform().map(change -> change.into()).orElse(form);
        }
        return forms;
    }

    EnemyKindDef enemyKind(String kind) {
        return Objects.requireNonNull(config.enemies().get(kind));
    }

    DigObjectKind objectKind(int cell) {
        return Objects.requireNonNull(config.objectKinds().get(objects.get(cell)));
    }

    /** Returns whether a cell begins with an object that a player takes, and is not stopped by. */
    boolean holdsLooseItem(int cell) {
        return objects.containsKey(cell) && objectKind(cell).item().isPresent();
    }

    private Optional<String> itemOf(String objectKind) {
        return Objects.requireNonNull(config.objectKinds().get(objectKind)).item();
    }

    ItemKindDef itemKind(String kind) {
        return config.itemKinds().getOrDefault(kind, PLAIN_ITEM);
    }

    /** Returns how many of its key a kind of item waits for. */
    int quota(String kind) {
        return itemKind(kind).stillNeeds(Map.of());
    }

    boolean isUnlocked(String kind, Map<String, Integer> taken) {
        return itemKind(kind).stillNeeds(taken) == 0;
    }

    boolean isExit(String kind) {
        return itemKind(kind).clears();
    }

    boolean isCherry(String kind) {
        return config.cherries().filter(cherry -> cherry.kind().equals(kind)).isPresent();
    }

    List<Pickup> exits() {
        return pickups.stream().filter(pickup -> isExit(pickup.kind())).toList();
    }

    String name(Pickup pickup) {
        return name(isExit(pickup.kind()) ? "exit" : "item", pickup.kind(), grid.at(pickup.cell()));
    }

    static String name(String what, String kind, Cell at) {
        return "the " + what + " \"" + kind + "\" at " + at;
    }
}
