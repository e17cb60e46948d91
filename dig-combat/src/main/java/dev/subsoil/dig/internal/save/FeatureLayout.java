package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.rules.Vegetable;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Nest;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Word;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.VegetablePhase;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The part of {@link StateLayout} for the nest, the word and the prizes. */
record FeatureLayout(World world, StateVisitor io) {
    private static final Choices<VegetablePhase> VEGETABLE_PHASE = Choices.of(VegetablePhase.values());
    private static final Choices<FoodPhase> FOOD_PHASE = Choices.of(FoodPhase.values());
    private static final Choices<QueueRole> ROLE = Choices.of(QueueRole.values());
    private static final List<String> DIAMOND = List.of("", Prizes.DIAMOND_ID);
    private static final Codec<List<Integer>> INDEXES = Codecs.listOf(Codecs.INT);
    private static final Codec<List<Boolean>> FLAGS = Codecs.listOf(Codecs.BOOLEAN);
    private static final Codec<List<Long>> ENEMY_IDS = Codecs.listOf(Codec.of(
            (node, at) -> StateReader.readId(node, at, Enemy.ID_PREFIX),
            serial -> TextNode.valueOf(Enemy.ID_PREFIX + serial)));

    void visit() {
        Prizes prizes = world.prizes;
        prizes.dropped = io.count("dropped", prizes.dropped, 0, Units.LONGEST_COUNT);
        io.object("vegetable", this::vegetable);
        io.objectIf(world.level.def.nest().isPresent(), "nest", this::nest);
        io.derived("frozen", world.nest.isFrozen());
        io.objectIf(world.nest.isFrozen(), "summons", () -> {
            world.nest.summonedAlpha = io.id("alpha", world.nest.summonedAlpha, Enemy.ID_PREFIX);
            world.nest.summoned = io.value("others", world.nest.summoned, ENEMY_IDS);
        });
        queue();
        io.objectIf(!world.setup.letters.isEmpty(), "extra", this::word);
        prizes.wordCompleted = io.flag("wordCompleted", prizes.wordCompleted);
        io.object("streak", this::streak);
        diamond();
    }

    void takenItems() {
        List<Integer> indexes =
                io.value("takenItems", world.prizes.taken.stream().boxed().collect(Collectors.toList()), INDEXES);
        BitSet taken = new BitSet();
        int cherriesLeft = world.level.cherryCount;
        for (int index : indexes) {
            if (io.require(
                    index >= 0 && index < world.level.items.size() && !taken.get(index),
                    "takenItems",
                    "names an item twice, or one that the round lacks")) {
                taken.set(index);
                cherriesLeft -= world.level.cherries.get(index) ? 1 : 0;
            }
        }
        world.prizes.taken = taken;
        world.prizes.cherriesLeft = cherriesLeft;
    }

    int letter(int index) {
        List<String> letters = world.setup.letters;
        int visited = io.count("letterIndex", index, Enemy.NO_LETTER, letters.size() - 1);
        io.derived("letter", visited == Enemy.NO_LETTER ? "" : letters.get(visited));
        return visited;
    }

    private void vegetable() {
        Prizes prizes = world.prizes;
        Optional<VegetableEntry> entry = Vegetable.ofRound(world);
        prizes.vegetable = io.choice("phase", prizes.vegetable, VEGETABLE_PHASE);
        io.require(
                entry.isPresent() || prizes.vegetable == VegetablePhase.WAITING,
                "phase",
                "must be \"waiting\" in a game with no vegetable");
        io.derived("kind", entry.map(VegetableEntry::kind).orElse(""));
        io.derived("score", entry.map(VegetableEntry::score).orElse(0L), 1);
        prizes.vegetableTimer = io.seconds("timer", prizes.vegetableTimer);
    }

    private void nest() {
        Nest nest = world.nest;
        NestSpawn spawn = world.level.def.nest().get();
        int cell = world.level.ground.cell(spawn.at());
        io.require(io.cell("at", cell, world.level.ground) == cell, "at", "is not where the round has its nest");
        nest.left = io.count("left", nest.left, 0, spawn.count());
        nest.timer = io.seconds("timer", nest.timer);
        nest.overdue = io.seconds("overdue", nest.overdue);
        nest.food = io.choice("food", nest.food, FOOD_PHASE);
        nest.freezeLeft = io.seconds("freezeLeft", nest.freezeLeft);
        io.require(
                (nest.food == FoodPhase.NONE) == (nest.left > 0),
                "food",
                "must be \"none\" exactly while monsters are left");
        io.require(!nest.isFrozen() || nest.food == FoodPhase.EATEN, "freezeLeft", "must be 0 until the food is eaten");
    }

    private void queue() {
        Nest nest = world.nest;
        Setup setup = world.setup;
        nest.queueWait = io.seconds("queueWait", nest.queueWait);
        int most = setup.kinds.isEmpty() ? 0 : Limits.PER_ROUND + 1;
        IntFunction<Nest.Arrival> blank =
                index -> new Nest.Arrival(setup.kinds.get(0), Enemy.NO_LETTER, QueueRole.SUMMON, 0);
        nest.queue = io.list("queue", nest.queue, 0, most, blank, (old, index) -> {
            Nest.Arrival arrival = new Nest.Arrival(
                    setup.kinds.get(io.name("kind", old.kind().index, setup.kindNames)),
                    letter(old.letter()),
                    io.choice("role", old.role(), ROLE),
                    io.cell("at", old.cell(), world.level.ground));
            io.derived("delay", nest.delayOf(index), Units.SECOND);
            boolean possible = arrival.role() == QueueRole.ALPHA
                    ? arrival.letter() != Enemy.NO_LETTER
                    : nest.food == FoodPhase.EATEN;
            io.require(possible, "role", "is \"alpha\" with no letter, or \"summon\" before the food is eaten");
            return arrival;
        });
    }

    private void word() {
        Word word = world.word;
        int length = world.setup.letters.size();
        List<Boolean> got = io.value("got", word.flags(length), FLAGS);
        if (io.require(
                got.size() == length && got.contains(false),
                "got",
                "must have one entry a letter, not all of them true")) {
            word.got = IntStream.range(0, length)
                    .mapToLong(letter -> got.get(letter) ? 1L << letter : 0)
                    .sum();
        }
        word.current = io.count("current", word.current, 0, length - 1);
        word.timer = io.seconds("timer", word.timer);
        word.nextScore = io.number("nextScore", word.nextScore, 1, Long.MAX_VALUE, 1);
    }

    private void streak() {
        Prizes prizes = world.prizes;
        List<Item> items = world.level.items;
        prizes.streak = io.count("count", prizes.streak, 0, world.level.cherryCount);
        prizes.streakItem = io.count("lastItem", prizes.streakItem, 0, Math.max(0, items.size() - 1));
        io.derived(
                "group",
                prizes.streak == 0 ? "" : items.get(prizes.streakItem).group().orElse(""));
        prizes.sinceCherry = io.seconds("since", prizes.sinceCherry);
    }

    private void diamond() {
        Prizes prizes = world.prizes;
        List<String> possible = DIAMOND.subList(0, world.setup.config.diamond().isPresent() ? 2 : 1);
        if (io.name("diamond", prizes.diamondCell == Prizes.NOWHERE ? 0 : 1, possible) == 1) {
            prizes.diamondCell = io.cell("diamondAt", Math.max(0, prizes.diamondCell), world.level.ground);
        }
        prizes.diamondTaken = io.flag("diamondTaken", prizes.diamondTaken);
    }
}
