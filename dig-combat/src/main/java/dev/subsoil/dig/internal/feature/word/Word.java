package dev.subsoil.dig.internal.feature.word;

import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.dig.state.QueueRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The word, and the carriers that bring its letters. Letters last through rounds and deaths. */
public final class Word implements Feature.OfEnemies {
    private final @Nullable ExtraDef def;
    private final List<String> letters = new ArrayList<>();

    /** A bit for each letter that has been won. */
    private final LongSlot got;

    private final Slot onOffer;
    private final Slot timer;
    private final LongSlot nextScore;
    private final EnemySlot carried;

    public Word(Setup setup) {
        def = setup.config.extra().orElse(null);
        String word = def == null ? "" : def.letters();
        for (int i = 0; i < word.length(); i += letters.get(letters.size() - 1).length()) {
            letters.add(new String(Character.toChars(word.codePointAt(i))));
        }
        got = setup.slots.ofLong(Slots.Span.GAME);
        onOffer = setup.slots.of(Slots.Span.GAME);
        timer = setup.slots.of(Slots.Span.GAME, def == null ? 0 : Units.steps(def.cycleSeconds()));
        nextScore = setup.slots.ofLong(Slots.Span.GAME, def == null ? 0 : def.everyScore());
        carried = setup.slots.ofEnemy(Arrival.NO_LETTER);
    }

    public void advance(World world) {
        if (def == null) {
            return;
        }
        if (timer.add(world, -1) <= 0) {
            offerNext(world, def);
        }
        if (world.score() >= nextScore.get(world)) {
            awaitNextScore(world, def);
            sendCarrier(world);
        }
    }

    /** Queues a carrier, unless one is out or on its way. */
    public void sendCarrier(World world) {
        if (def != null && !isCarrierOut(world) && !Arrivals.isQueued(world, QueueRole.ALPHA)) {
            Kind kind = world.setup.kind(def.kind());
            Arrivals.enqueue(
                    world, List.of(new Arrival(kind, onOffer.get(world), QueueRole.ALPHA, entrance(world, 0))));
        }
    }

    /** Returns the cell that carriers come out of, or another in a game with no word. */
    public int entrance(World world, int otherwise) {
        return def == null
                ? otherwise
                : world.grid().cell(world.level.layout.def.carrierAt().orElse(def.spawn()));
    }

    public void handLetter(World world, Enemy enemy, Arrival arrival) {
        if (arrival.role() == QueueRole.ALPHA) {
            carried.set(world, enemy, arrival.letter());
            world.emit(new DigEvent.Alpha(
                    world.step, enemy.id, letters.get(arrival.letter()), enemy.cellsX(), enemy.cellsY()));
        }
    }

    public int letterOf(World world, Enemy enemy) {
        return carried.get(world, enemy);
    }

    public void winLetterOf(World world, Player killer, Enemy enemy) {
        int letter = letterOf(world, enemy);
        if (def == null || letter == Arrival.NO_LETTER) {
            return;
        }
        got.set(world, got.get(world) | (1L << letter));
        world.emit(new DigEvent.Letter(world.step, letters.get(letter), letter, killer.namedSeat));
        if (isComplete(world)) {
            got.set(world, 0);
            world.setAchieved(ClearCondition.EXTRA, true);
            if (def.extraLife()) {
                Lives.award(world, killer);
            }
        } else if (has(world, onOffer.get(world))) {
            offerNext(world, def);
        }
    }

    private static boolean isCarrierOut(World world) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (enemy.origin == Enemy.Origin.LETTER && (enemy.inPlay() || enemy.carrier != 0)) {
                return true;
            }
        }
        return false;
    }

    private void offerNext(World world, ExtraDef def) {
        do {
            onOffer.set(world, (onOffer.get(world) + 1) % letters.size());
        } while (has(world, onOffer.get(world)));
        timer.set(world, Units.steps(def.cycleSeconds()));
    }

    private void awaitNextScore(World world, ExtraDef def) {
        long peak = 0;
        for (Player player : world.players) {
            peak += player.peakScore;
        }
        nextScore.set(world, (peak / def.everyScore() + 1) * def.everyScore());
    }

    private boolean has(World world, int letter) {
        return (got.get(world) >> letter & 1) != 0;
    }

    private boolean isComplete(World world) {
        return Long.bitCount(got.get(world)) == letters.size();
    }

    public void visit(World world, StateVisitor io) {
        if (io.enterIf(def != null, "extra")) {
            got.set(world, io.flags("got", got.get(world), letters.size()));
            io.require(!isComplete(world), "got", "must have one entry a letter, not all of them true");
            onOffer.visit(world, io, "current", 0, letters.size() - 1);
            timer.visitSeconds(world, io, "timer");
            nextScore.visit(world, io, "nextScore", 1, Long.MAX_VALUE);
            io.leave();
        }
        world.visitAchieved(io, "wordCompleted", ClearCondition.EXTRA);
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        carried.set(world, enemy, visitLetter(io, letterOf(world, enemy)));
    }

    public int visitLetter(StateVisitor io, int index) {
        int visited = io.count("letterIndex", index, Arrival.NO_LETTER, letters.size() - 1);
        io.derived("letter", visited == Arrival.NO_LETTER ? "" : letters.get(visited));
        return visited;
    }

    @Override
    public void check(World world, Place state) {
        for (int i = 0; i < world.queue.size(); i++) {
            Arrival arrival = world.queue.get(i);
            boolean lacksLetter = arrival.role() == QueueRole.ALPHA && arrival.letter() == Arrival.NO_LETTER;
            state.key("queue").index(i).key("role").require(!lacksLetter, "is \"alpha\" with no letter");
        }
    }

    @Override
    public void check(World world, Enemy enemy, Place state) {
        boolean carries = letterOf(world, enemy) != Arrival.NO_LETTER;
        state.key("letter").require((enemy.origin == Enemy.Origin.LETTER) == carries, "contradicts origin");
    }

    /** Each letter that was won is kept if the new word has a place for it. The last missing one is never given. */
    @Override
    public void inherit(World world, World old, List<Feature> oldFeatures) {
        if (def == null) {
            return;
        }
        Word before = Feature.find(oldFeatures, Word.class);
        long kept = 0;
        for (int i = 0; i < before.letters.size() && Long.bitCount(kept) < letters.size() - 1; i++) {
            int place = before.has(old, i) ? placeFor(before.letters.get(i), i, kept) : -1;
            kept |= place < 0 ? 0 : 1L << place;
        }
        got.set(world, kept);
        if (has(world, onOffer.get(world))) {
            offerNext(world, def);
        }
        if (before.def == null || before.def.everyScore() != def.everyScore()) {
            awaitNextScore(world, def);
        } else {
            nextScore.set(world, before.nextScore.get(old));
        }
    }

    @Override
    public void listLosses(World world, World old, List<Feature> oldFeatures, List<String> dropped) {
        List<String> kept = lettersWon(world);
        for (String letter : Feature.find(oldFeatures, Word.class).lettersWon(old)) {
            if (!kept.remove(letter)) {
                dropped.add("the letter " + letter);
            }
        }
    }

    private List<String> lettersWon(World world) {
        List<String> won = new ArrayList<>();
        for (int i = 0; i < letters.size(); i++) {
            if (has(world, i)) {
                won.add(letters.get(i));
            }
        }
        return won;
    }

    /** Returns the first free place that has a letter, looking from its old place on, or -1. */
    private int placeFor(String letter, int oldPlace, long taken) {
        for (int i = 0; i < letters.size(); i++) {
            int place = (oldPlace + i) % letters.size();
            if (letters.get(place).equals(letter) && (taken >> place & 1) == 0) {
                return place;
            }
        }
        return -1;
    }

    public Optional<String> letter(int index) {
        return index == Arrival.NO_LETTER ? Optional.empty() : Optional.of(letters.get(index));
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (def != null) {
            ExtraState.Builder word = ExtraState.builder();
            for (int i = 0; i < letters.size(); i++) {
                word.addGot(has(world, i));
            }
            state.extra(word.current(onOffer.get(world))
                    .timer(timer.seconds(world))
                    .nextScore(nextScore.get(world))
                    .build());
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        state.letter(letter(letterOf(world, enemy)));
    }
}
