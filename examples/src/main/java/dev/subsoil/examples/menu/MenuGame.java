package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.keeping.Sitting;
import java.util.List;

/** A game as the menu offers it. The methods that read files or open a window are slow, and never run on Swing's thread. */
interface MenuGame {
    String title();

    /** Returns a sentence or two that say what the player does. */
    String blurb();

    /** Returns the setting that Left and Right change, whose values stand side by side from the easiest. */
    Setting difficulty();

    /** Returns up to six more settings, which F1 to F6 change. */
    default List<Setting> settings() {
        return List.of();
    }

    /** Returns whether a setting has a say beside the values of the others. One that has none is dimmed. */
    default boolean applies(Setting setting, Setup setup) {
        return true;
    }

    default Wording wording() {
        return Wording.OF_A_GAME;
    }

    /** Draws an emblem about a cell wide, around the pen's origin. */
    void drawIcon(Pen pen);

    /** Fills a picture with a scene from the game. */
    void drawPreview(Picture picture);

    /** Opens a new game. */
    Sitting play(Setup setup, long seed);

    /** Opens a new game with what is in the card's field, which is a seed unless the entry joins a match. */
    default Sitting play(Setup setup, String typed) {
        return play(setup, Long.parseLong(typed));
    }

    /** Reads the saves, and verifies the best scores of a setup. */
    Records records(Setup setup);
}
