package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Grid;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells an input as saves and replays do: {@code L}, {@code -f}, with a command {@code R!buy=2}, and for several seats {@code Lf|-|U}. */
final class InputWords {
    private static final String MOVES = "UDLR";
    private static final Pattern WORD = Pattern.compile("([-UDLR])(f?)(?:!([^=]+)(?:=(-?[1-9][0-9]{0,18}))?)?");

    private InputWords() {}

    static String spell(DigInput input) {
        String word = spellOne(input);
        for (int seat = 1; seat < input.seatCount(); seat++) {
            word += "|" + spellOne(input.seat(seat));
        }
        return word;
    }

    static Optional<DigInput> parse(String word) {
        String[] seats = word.split("\\|", DigInput.MOST_SEATS);
        DigInput joined = DigInput.NONE;
        for (int seat = 0; seat < seats.length; seat++) {
            Optional<DigInput> one = parseOne(seats[seat]);
            if (!one.isPresent()) {
                return one;
            }
            joined = joined.withSeat(seat, one.get());
        }
        return Optional.of(joined);
    }

    private static String spellOne(DigInput input) {
        Direction move = input.moveOrNull();
        DigCommand command = input.commandOrNull();
        String buttons = (move == null ? '-' : MOVES.charAt(move.ordinal())) + (input.fire() ? "f" : "");
        return command == null
                ? buttons
                : buttons + "!" + command.name() + (command.value() == 0 ? "" : "=" + command.value());
    }

    private static Optional<DigInput> parseOne(String word) {
        Matcher parts = WORD.matcher(word);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int move = MOVES.indexOf(parts.group(1));
        DigInput input = DigInput.of(
                move < 0 ? null : Grid.DIRECTIONS.get(move), !parts.group(2).isEmpty());
        if (parts.group(3) == null) {
            return Optional.of(input);
        }
        try {
            long value = parts.group(4) == null ? 0 : Long.parseLong(parts.group(4));
            return Optional.of(input.withCommand(DigCommand.of(parts.group(3), value)));
        } catch (IllegalArgumentException badNameOrValue) {
            return Optional.empty();
        }
    }
}
