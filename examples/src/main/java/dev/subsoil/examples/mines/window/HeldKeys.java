package dev.subsoil.examples.mines.window;

import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;

/** Tells the key presses that a player means from modifiers, and from the system's repeats of a key that is held. */
final class HeldKeys {
    /** These are half of a key press, such as the one that switches windows. */
    private static final Set<Integer> MODIFIERS = Set.of(
            KeyEvent.VK_SHIFT,
            KeyEvent.VK_CONTROL,
            KeyEvent.VK_ALT,
            KeyEvent.VK_ALT_GRAPH,
            KeyEvent.VK_META,
            KeyEvent.VK_WINDOWS,
            KeyEvent.VK_CAPS_LOCK,
            KeyEvent.VK_NUM_LOCK,
            KeyEvent.VK_SCROLL_LOCK,
            KeyEvent.VK_KANA_LOCK,
            KeyEvent.VK_COMPOSE);

    /** The keys that act again and again while they are held. */
    private static final Set<Integer> REPEATING = Set.of(
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_KP_LEFT,
            KeyEvent.VK_KP_RIGHT,
            KeyEvent.VK_KP_UP,
            KeyEvent.VK_KP_DOWN,
            KeyEvent.VK_U,
            KeyEvent.VK_Y);

    private final Set<Integer> held = new HashSet<>();

    /** Takes a key that goes down, and returns whether it counts. */
    boolean press(int code, char key) {
        boolean nameless = code == KeyEvent.VK_UNDEFINED && key == KeyEvent.CHAR_UNDEFINED;
        return !nameless && !MODIFIERS.contains(code) && (held.add(code) || REPEATING.contains(code));
    }

    void release(int code) {
        held.remove(code);
    }

    /** Forgets the keys, whose releases may go to another window. */
    void cancel() {
        held.clear();
    }
}
