package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.solver.Grade;
import java.util.ArrayList;
import java.util.List;

/** Names the mode of a game: two results share one when their times can be compared. Stored files hold the names. */
public final class Modes {
    private Modes() {}

    /** Returns the config's own name for its mode, or else the size and each option that makes a board easier or harder. */
    public static String of(Recipe recipe, boolean fixedLayout) {
        if (recipe.mode().isPresent()) {
            return recipe.mode().get();
        }
        List<String> words = new ArrayList<>(List.of(size(recipe)));
        if (recipe.noGuess()) {
            words.add("no-guess");
        } else if (recipe.firstClick() != Protection.SAFE) {
            words.add(Words.of(recipe.firstClick()));
        }
        if (recipe.minGrade() != Grade.SINGLE || recipe.maxGrade() != Grade.MINE_COUNT) {
            words.add(Words.of(recipe.minGrade()) + ".." + Words.of(recipe.maxGrade()));
        }
        recipe.minBbbv().ifPresent(least -> words.add("3bv>=" + least));
        recipe.maxBbbv().ifPresent(most -> words.add("3bv<=" + most));
        recipe.start().ifPresent(cell -> words.add("opened"));
        if (recipe.lives() > 1) {
            words.add(recipe.lives() + "-lives");
        }
        if (recipe.autoFlag()) {
            words.add("auto-flag");
        }
        if (fixedLayout) {
            words.add("fixed-layout");
        }
        return String.join(" ", words);
    }

    private static String size(Recipe recipe) {
        for (Level level : Level.values()) {
            if (level.fits(recipe)) {
                return Words.of(level);
            }
        }
        return "custom " + recipe.width() + "x" + recipe.height() + "/" + recipe.mineCount();
    }
}
