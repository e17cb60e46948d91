package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.util.List;

/** A game as the menu offers it. The methods that read files or open a window are slow, and never run on Swing's thread. */
interface MenuGame {
    String title();

    /** Returns a sentence or two that say what the player does. */
    String blurb();

    /** Returns the names of the difficulties, from the easiest. */
    List<String> levels();

    /** Returns the index of the difficulty that is chosen at first. */
    default int usualLevel() {
        return 1;
    }

    /** Draws an emblem about a cell wide, around the pen's origin. */
    void drawIcon(Pen pen);

    /** Fills a picture with a scene from the game. */
    void drawPreview(Picture picture);

    /** Opens a new game. */
    Sitting play(String level, long seed);

    /** Reads the saves, and verifies the best scores of a difficulty. */
    Records records(String level);
}
