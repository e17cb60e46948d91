package dev.subsoil.mines.internal.json;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.rules.Action;
import dev.subsoil.mines.internal.rules.Input;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells an input in a file: the milliseconds if any, a letter for the action, and the cell, as in {@code 250r3,4}. */
final class InputWords {
    /** In the order of {@link Action}: wait, reveal, flag, chord, pause, go on, new, undo, redo, hint, around, try again. */
    private static final String LETTERS = "wrfcpgnuyhat";

    private static final Action[] ACTIONS = Action.values();
    private static final Pattern WORD = Pattern.compile("(\\d{1,8})?([" + LETTERS + "])(?:(-?\\d{1,7}),(-?\\d{1,7}))?");

    private InputWords() {}

    static String spell(Input input) {
        return (input.millis() == 0 ? "" : Integer.toString(input.millis()))
                + LETTERS.charAt(input.action().ordinal())
                + (input.cell() == null
                        ? ""
                        : input.cell().x() + "," + input.cell().y());
    }

    static Optional<Input> parse(String text) {
        Matcher word = WORD.matcher(text);
        if (!word.matches()) {
            return Optional.empty();
        }
        int millis = word.group(1) == null ? 0 : Integer.parseInt(word.group(1));
        Action action = ACTIONS[LETTERS.indexOf(word.group(2))];
        Cell cell = word.group(3) == null
                ? null
                : Cell.of(Integer.parseInt(word.group(3)), Integer.parseInt(word.group(4)));
        return millis <= Input.MAX_MILLIS && action.takesCell() == (cell != null)
                ? Optional.of(new Input(action, cell, millis))
                : Optional.empty();
    }
}
