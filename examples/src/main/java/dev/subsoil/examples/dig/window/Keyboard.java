package dev.subsoil.examples.dig.window;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The keys that are down. A tap that begins and ends between two frames counts for the next frame. */
public final class Keyboard {
    private final Deque<Integer> held = new ArrayDeque<>();
    private final Deque<Integer> tapped = new ArrayDeque<>();
    private final Set<Integer> letGo = new HashSet<>();

    /** Notes a key going down, and returns false if this is only the system repeating it. */
    public boolean press(int key) {
        if (held.contains(key)) {
            return false;
        }
        held.push(key);
        tapped.push(key);
        return true;
    }

    void release(int key) {
        held.remove(key);
        letGo.add(key);
    }

    void releaseAll() {
        held.clear();
    }

    void endFrame() {
        tapped.clear();
        letGo.clear();
    }

    boolean isDown(int key) {
        return held.contains(key) || tapped.contains(key);
    }

    /** Returns whether a key was down at any time since the last frame, as Shift is around a quick press of another. */
    boolean wasDown(int key) {
        return held.contains(key) || letGo.contains(key);
    }

    /** Of several directions the newest wins, so that rolling from key to key takes a corner. */
    DigInput input(Pad pad) {
        Direction move = Stream.concat(tapped.stream(), held.stream())
                .map(pad.moves()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return DigInput.of(move, pad.fire().stream().anyMatch(this::isDown));
    }
}
