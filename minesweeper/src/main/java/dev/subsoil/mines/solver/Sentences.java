package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Reason;
import java.util.List;
import java.util.function.Function;

/** Words hints in English. */
final class Sentences {
    private static final int MOST_NAMED = 8;

    private Sentences() {}

    static String deduction(Reason reason, List<Clue> clues, List<Cell> safe, List<Cell> mines, int minesLeft) {
        String conclusion = conclusion(safe, mines);
        return switch (reason) {
            case NUMBER_SATISFIED -> "The " + name(clues.get(0)) + satisfied(clues.get(0)) + ", so " + conclusion;
            case NUMBER_NEEDS_ALL ->
                "The " + needs(clues.get(0)) + " and has only " + count(mines.size(), "cell") + " left, so "
                        + conclusion;
            case OVERLAP -> overlap(clues.get(0), clues.get(1), mines.size()) + ", so " + conclusion;
            case ALL_WAYS_AGREE ->
                "Every way to satisfy " + list(clues, clue -> "the " + name(clue)) + " agrees: " + conclusion;
            default ->
                minesLeft == 0
                        ? "Every mine has been found, so " + conclusion
                        : "Every way to satisfy the numbers with the " + count(minesLeft, "mine")
                                + " still to find agrees: " + conclusion;
        };
    }

    static String guess(Cell cell, double risk, boolean exact) {
        long tenths = Math.round(risk * 1000);
        String chance = tenths == 0
                ? "under 0.1%"
                : tenths == 1000 ? "over 99.9%" : tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + "%";
        return exact
                ? "No cell is certainly safe, so this is a guess: try " + cell + ", where the risk is " + chance + "."
                : "The position is too tangled to work out in full, so this is a guess: try " + cell
                        + ", where the estimated risk is " + chance + ".";
    }

    static String wrongFlags(List<Cell> flags) {
        return flags.isEmpty()
                ? ""
                : (flags.size() == 1 ? " The flag on " : " The flags on ")
                        + list(flags, Cell::toString)
                        + (flags.size() == 1 ? " is wrong." : " are wrong.");
    }

    private static String satisfied(Clue clue) {
        return clue.number() == 0
                ? " touches no mine"
                : " already has its " + (clue.number() == 1 ? "mine" : clue.number() + " mines");
    }

    private static String overlap(Clue richer, Clue poorer, int ownCells) {
        return ownCells == 0
                ? "The " + needs(richer) + " among cells that all touch the " + name(poorer) + ", which needs no others"
                : "The " + needs(richer) + ", and the " + name(poorer) + " allows only " + poorer.need()
                        + " in the cells that they share";
    }

    private static String needs(Clue clue) {
        return name(clue) + " needs " + count(clue.need(), clue.provenMines().isEmpty() ? "mine" : "more mine");
    }

    private static String conclusion(List<Cell> safe, List<Cell> mines) {
        String mined = list(mines, Cell::toString) + (mines.size() == 1 ? " is a mine" : " are mines");
        String clear = list(safe, Cell::toString) + (safe.size() == 1 ? " is safe" : " are safe");
        return (safe.isEmpty() ? mined : mines.isEmpty() ? clear : mined + ", and " + clear) + ".";
    }

    private static String name(Clue clue) {
        return clue.number() + " at " + clue.cell();
    }

    static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    private static <T> String list(List<T> items, Function<T, String> name) {
        int named = items.size() > MOST_NAMED ? MOST_NAMED - 1 : items.size();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < named; i++) {
            text.append(i == 0 ? "" : i == items.size() - 1 ? " and " : ", ").append(name.apply(items.get(i)));
        }
        return named == items.size() ? text.toString() : text + " and " + (items.size() - named) + " others";
    }
}
