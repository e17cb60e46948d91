package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.examples.dig.bot.Bot;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Who plays each seat of a game at one keyboard, a person or the bot, and the commands that they have given. */
final class Seats {
    private record Order(DigCommand command, OptionalInt seat) {}

    private final Deque<Order> orders = new ArrayDeque<>();
    private final Map<Integer, Bot> bots = new HashMap<>();

    /** Hands the bot every seat but the first, then the first too, and then takes them all back. */
    void cycleBots(int seats) {
        if (bots.containsKey(0)) {
            bots.clear();
        } else {
            handOverFrom(bots.isEmpty() && seats > 1 ? 1 : 0);
        }
    }

    void handOverFrom(int firstSeat) {
        IntStream.range(firstSeat, DigInput.MOST_SEATS)
                .forEach(seat -> bots.putIfAbsent(seat, Bot.perfect().inSeat(seat)));
    }

    boolean hasBots() {
        return !bots.isEmpty();
    }

    boolean hasPeople() {
        return !bots.containsKey(0);
    }

    /** Queues a command for the player whom Shift and Ctrl name. */
    void order(DigCommand command) {
        orders.add(new Order(command, OptionalInt.empty()));
    }

    void order(DigCommand command, int seat) {
        orders.add(new Order(command, OptionalInt.of(seat)));
    }

    boolean hasOrders() {
        return !orders.isEmpty();
    }

    void forgetOrders() {
        orders.clear();
    }

    /** Returns what the people hold, and the next command. One who is away comes back by firing. */
    DigInput ofPeople(DigCombat game, Keyboard keys) {
        DigInput input = DigInput.NONE;
        for (int seat = 0; seat < game.seatCount(); seat++) {
            DigInput held = bots.containsKey(seat) ? DigInput.NONE : keys.input(Pad.of(seat, game.seatCount()));
            input = input.withSeat(
                    seat, held.fire() && !game.isSeated(seat) ? held.withCommand(DigCommand.DROP_IN) : held);
        }
        Order order = orders.poll();
        if (order == null) {
            return input;
        }
        int named = (keys.wasDown(KeyEvent.VK_SHIFT) ? 1 : 0) + (keys.wasDown(KeyEvent.VK_CONTROL) ? 2 : 0);
        int seat = Math.min(order.seat().orElse(named), game.seatCount() - 1);
        return input.withSeat(seat, input.seat(seat).withCommand(order.command()));
    }

    /** Adds the bots' moves for one step. */
    DigInput withBots(DigCombat game, DigInput ofPeople) {
        DigInput input = ofPeople;
        for (int seat = 0; seat < game.seatCount(); seat++) {
            Bot bot = bots.get(seat);
            if (bot != null) {
                input = input.withSeat(
                        seat,
                        bot.next(game).withCommand(input.seat(seat).command().orElse(null)));
            }
        }
        return input;
    }

    /** Returns a line for each of several players that says how they play. */
    List<String> describe(int seats) {
        return IntStream.range(0, seats)
                .mapToObj(seat -> "Player " + (seat + 1) + ": "
                        + (bots.containsKey(seat)
                                ? "the bot"
                                : Pad.of(seat, seats).words()) + ". F" + (seat + 1)
                        + " drops out or in.")
                .toList();
    }
}
