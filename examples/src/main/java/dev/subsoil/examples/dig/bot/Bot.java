package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Chooses the input of each step. It never changes the game, and the same bot in the same game always plays alike. */
public final class Bot {
    private final int seat;
    private final long seed;
    private final int reactionSteps;
    private final boolean foresees;
    private final Rng chance;
    private final Search search;
    private final Deque<DigInput> decided = new ArrayDeque<>();
    private long expectedStep = -1;

    private Bot(int seat, int reactionSteps, boolean foresees, long seed) {
        this.seat = seat;
        this.seed = seed;
        this.reactionSteps = reactionSteps;
        this.foresees = foresees;
        this.chance = Rng.seeded(seed + seat);
        this.search = new Search(seat, foresees ? Skill.MACHINE : Skill.PERSON, Rng.seeded(~(seed + seat)));
    }

    /** Returns a bot that reacts at once, and whose exact copies show it what chance will bring. */
    public static Bot perfect() {
        return new Bot(0, 0, true, 1);
    }

    /**
     * Returns a bot that thinks of only a few ways out, and tries them in reseeded copies, so that it has to guess what
     * the creatures will choose.
     *
     * @param reactionSteps the steps from seeing something to the first input that can answer it
     */
    public static Bot human(int reactionSteps, long seed) {
        return new Bot(0, reactionSteps, false, seed);
    }

    /** Returns a new bot like this one that plays a seat. It looks ahead as if the other players stood still. */
    public Bot inSeat(int seat) {
        return new Bot(seat, reactionSteps, foresees, seed);
    }

    /** Returns a player for a whole game, with a bot like this one in each seat. Call it once before each step. */
    public Function<DigCombat, DigInput> inAllSeats() {
        List<Bot> bots =
                IntStream.range(0, DigInput.MOST_SEATS).mapToObj(this::inSeat).toList();
        return game -> {
            DigInput all = DigInput.NONE;
            for (Bot bot : bots.subList(0, game.seatCount())) {
                all = all.withSeat(bot.seat, bot.next(game));
            }
            return all;
        };
    }

    /** Returns the input of its own seat for the game's next step. Call it once before each step. */
    public DigInput next(DigCombat game) {
        boolean inPlay = game.status() == DigStatus.PLAYING && (game.seatCount() == 1 || game.isAlive(seat));
        // A match can play several steps in one frame.
        for (; expectedStep >= 0 && expectedStep < game.stepCount() && !decided.isEmpty(); expectedStep++) {
            decided.remove();
        }
        if (game.stepCount() != expectedStep || decided.size() < reactionSteps || !inPlay) {
            decided.clear();
            decided.addAll(Collections.nCopies(reactionSteps, DigInput.NONE));
            search.forget();
        }
        expectedStep = game.stepCount() + 1;
        if (!inPlay) {
            return DigInput.NONE;
        }
        if (decided.size() <= reactionSteps) {
            DigCombat imagined = foresees ? game.copy() : game.copy(chance.nextLong());
            // These are on their way to the fingers, and cannot be taken back.
            decided.forEach(input -> imagined.step(DigInput.NONE.withSeat(seat, input)));
            decided.addAll(search.nextInputs(imagined));
        }
        return decided.remove();
    }
}
