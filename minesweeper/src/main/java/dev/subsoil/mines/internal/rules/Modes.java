package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.internal.grid.Outline;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.view.Tiling;
import java.util.ArrayList;
import java.util.List;

/** Names the mode of a game: two results share one when their times can be compared. Stored files hold the names. */
public final class Modes {
    private Modes() {}

    /** Returns the config's own name for its mode, or else the size and each option that makes a board easier or harder. */
    public static String of(BoardConfig config, boolean fixedLayout) {
        if (config.mode().isPresent()) {
            return config.mode().get();
        }
        List<String> words = new ArrayList<>(List.of(size(config)));
        if (Outline.holesIn(config.shape()) > 0) {
            words.add("shape-" + Integer.toHexString(config.geometry().shape().hashCode()));
        }
        if (config.grid() != Tiling.SQUARE) {
            words.add(Words.of(config.grid()));
        }
        if (config.wrap()) {
            words.add("wrapped");
        }
        if (config.guessing() != Guessing.LUCK) {
            words.add(Words.of(config.guessing()));
        }
        if (config.noGuess()) {
            words.add("no-guess");
        } else if (config.firstClick() != FirstClick.SAFE) {
            words.add(Words.of(config.firstClick()));
        }
        if (config.minGrade() != Grade.SINGLE || config.maxGrade() != Grade.MINE_COUNT) {
            words.add(Words.of(config.minGrade()) + ".." + Words.of(config.maxGrade()));
        }
        config.minBbbv().ifPresent(least -> words.add("3bv>=" + least));
        config.maxBbbv().ifPresent(most -> words.add("3bv<=" + most));
        config.start().ifPresent(cell -> words.add("opened"));
        if (config.lives() > 1) {
            words.add(config.lives() + "-lives");
        }
        if (config.autoFlag()) {
            words.add("auto-flag");
        }
        if (fixedLayout) {
            words.add("fixed-layout");
        }
        return String.join(" ", words);
    }

    private static String size(BoardConfig config) {
        for (Level level : Level.values()) {
            if (level.fits(config)) {
                return Words.of(level);
            }
        }
        return "custom " + config.width() + "x" + config.height() + "/" + config.mineCount();
    }
}
