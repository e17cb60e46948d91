package dev.subsoil.mines.internal.json;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.MinesInput;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells an input in a file: the milliseconds if any, a letter for the action, and the cell, as in {@code 250r3,4}. A restart may have its seed, as in {@code n=77}. */
final class InputWords {
    /** In the order of {@link MinesInput.Action}: wait, reveal, flag, chord, pause, go on, new, undo, redo, hint, around, try again. */
    private static final String LETTERS = "wrfcpgnuyhat";

    private static final MinesInput.Action[] ACTIONS = MinesInput.Action.values();
    private static final Pattern WORD =
            Pattern.compile("(\\d{1,8})?([" + LETTERS + "])(?:(-?\\d{1,7}),(-?\\d{1,7})|=(-?\\d{1,19}))?");

    private InputWords() {}

    static String spell(MinesInput input) {
        return (input.millis() == 0 ? "" : Integer.toString(input.millis()))
                + LETTERS.charAt(input.action().ordinal())
                + input.cell().map(cell -> cell.x() + "," + cell.y()).orElse("")
                + (input.seed().isPresent() ? "=" + input.seed().getAsLong() : "");
    }

    static Optional<MinesInput> parse(String text) {
        Matcher word = WORD.matcher(text);
        if (!word.matches()) {
            return Optional.empty();
        }
        int millis = word.group(1) == null ? 0 : Integer.parseInt(word.group(1));
        MinesInput.Action action = ACTIONS[LETTERS.indexOf(word.group(2))];
        Optional<Cell> cell = Optional.ofNullable(word.group(3))
                .map(x -> Cell.of(Integer.parseInt(x), Integer.parseInt(word.group(4))));
        return (word.group(5) == null ? Inputs.of(action, cell) : restart(action, word.group(5)))
                .filter(input -> millis <= MinesInput.MAX_MILLIS)
                .map(input -> input.after(millis));
    }

    private static Optional<MinesInput> restart(MinesInput.Action action, String seed) {
        try {
            return Optional.of(MinesInput.restart(Long.parseLong(seed))).filter(input -> input.action() == action);
        } catch (NumberFormatException tooLarge) {
            return Optional.empty();
        }
    }
}
