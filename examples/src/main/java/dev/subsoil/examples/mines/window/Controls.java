package dev.subsoil.examples.mines.window;

import dev.subsoil.core.SubsoilException;
import picocli.CommandLine.Option;

/** Which buttons and keys do what. */
public final class Controls {
    public static final String HELP =
            "Arrows move, Space opens, F flags, H hint, E explain, O odds, U undo, Y redo, P pause, T retry";

    /** The restart key may take over E, T or V, as it could before they had jobs. */
    private static final String PLAY_KEYS = " fhouyp";

    @Option(
            names = "--unmask-button",
            paramLabel = "N",
            description = "The mouse button that reveals and chords: 0 left (the default), 1 middle or 2 right.")
    int revealButton = 0;

    @Option(
            names = "--flag-button",
            paramLabel = "N",
            description = "The mouse button that flags (default: 2). The third button chords, as do any two together.")
    int flagButton = 2;

    @Option(names = "--restart-key", paramLabel = "KEY", description = "The key that starts a new board (default: r).")
    char restartKey = 'r';

    @Option(
            names = "--exit-key-press",
            paramLabel = "N",
            description =
                    "How many presses of a boss key, which is any key with no other job, close the window (default: 2).")
    int exitPresses = 2;

    /** Without a boss key, Esc closes the window and other keys do nothing. */
    boolean bossKey = true;

    public void check() {
        if (Math.min(revealButton, flagButton) < 0
                || Math.max(revealButton, flagButton) > 2
                || revealButton == flagButton) {
            throw new SubsoilException("--unmask-button " + revealButton + " and --flag-button " + flagButton
                    + " must be two different buttons out of 0 (left), 1 (middle) and 2 (right)");
        } else if (PLAY_KEYS.indexOf(Character.toLowerCase(restartKey)) >= 0) {
            throw new SubsoilException("--restart-key \"" + restartKey + "\" already has a job: " + HELP);
        } else if (exitPresses < 1) {
            throw new SubsoilException("--exit-key-press " + exitPresses + " is too few; it must be 1 or more");
        }
    }

    /** Returns the button that has no other job. */
    int chordButton() {
        return 3 - revealButton - flagButton;
    }

    boolean isRestart(char key) {
        return Character.toLowerCase(key) == Character.toLowerCase(restartKey);
    }
}
