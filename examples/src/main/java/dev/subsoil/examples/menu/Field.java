package dev.subsoil.examples.menu;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;

/** The line of the card that the player can type in. */
abstract class Field {
    String text = "";

    /** Takes a character, and returns false if it is none of this field's. */
    abstract boolean type(char typed);

    /** Does what the button beside the field does. */
    abstract void fill();

    void erase() {
        text = text.substring(0, Math.max(0, text.length() - 1));
    }

    /** A seed, which is drawn afresh for each game unless the player has typed one. */
    static final class Seed extends Field {
        private static final int MOST_DIGITS = 18;

        private boolean isTyped;

        Seed() {
            fill();
        }

        @Override
        boolean type(char typed) {
            if (typed < '0' || typed > '9') {
                return false;
            }
            text = !isTyped ? "" + typed : text.length() < MOST_DIGITS ? text + typed : text;
            isTyped = true;
            return true;
        }

        @Override
        void erase() {
            super.erase();
            isTyped = true;
        }

        @Override
        void fill() {
            text = Integer.toString(ThreadLocalRandom.current().nextInt(100_000, 1_000_000));
            isTyped = false;
        }

        void renew() {
            if (!isTyped) {
                fill();
            }
        }
    }

    /** Any words, typed or pasted. */
    static final class Words extends Field {
        private static final int MOST_CHARACTERS = 200;

        @Override
        boolean type(char typed) {
            if (Character.isISOControl(typed) || !Character.isDefined(typed)) {
                return false;
            }
            text = text.length() < MOST_CHARACTERS ? text + typed : text;
            return true;
        }

        @Override
        void fill() {
            try {
                Object pasted = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
                text = "";
                pasted.toString().strip().chars().limit(MOST_CHARACTERS).forEach(typed -> type((char) typed));
            } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
                Toolkit.getDefaultToolkit().beep();
            }
        }
    }
}
