package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells an input in a file: the milliseconds if any, a letter for the action, and the cell, as in {@code 250r3,4}. */
final class InputWords {
    /** In the order of {@link MinesInput.Action}: wait, reveal, flag, chord, pause, go on, new, undo, redo, hint. */
    private static final String LETTERS = "wrfcpgnuyh";

    private static final MinesInput.Action[] ACTIONS = MinesInput.Action.values();
    private static final Pattern WORD = Pattern.compile("(\\d{1,8})?([" + LETTERS + "])(?:(-?\\d{1,7}),(-?\\d{1,7}))?");

    private InputWords() {}

    static String spell(MinesInput input) {
        return (input.millis() == 0 ? "" : Integer.toString(input.millis()))
                + LETTERS.charAt(input.action().ordinal())
                + input.cell().map(cell -> cell.x() + "," + cell.y()).orElse("");
    }

    static Optional<MinesInput> parse(String text) {
        Matcher word = WORD.matcher(text);
        if (!word.matches()) {
            return Optional.empty();
        }
        int millis = word.group(1) == null ? 0 : Integer.parseInt(word.group(1));
        MinesInput.Action action = ACTIONS[LETTERS.indexOf(word.group(2))];
        Cell cell = word.group(3) == null
                ? null
                : Cell.of(Integer.parseInt(word.group(3)), Integer.parseInt(word.group(4)));
        return millis <= MinesInput.MAX_MILLIS && action.takesCell() == (cell != null)
                ? Optional.of(new MinesInput(action, cell, millis))
                : Optional.empty();
    }
}
