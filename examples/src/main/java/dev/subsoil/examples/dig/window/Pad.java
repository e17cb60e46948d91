package dev.subsoil.examples.dig.window;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_NUMPAD0;
import static java.awt.event.KeyEvent.VK_NUMPAD4;
import static java.awt.event.KeyEvent.VK_NUMPAD5;
import static java.awt.event.KeyEvent.VK_NUMPAD6;
import static java.awt.event.KeyEvent.VK_NUMPAD8;
import static java.awt.event.KeyEvent.VK_PERIOD;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SEMICOLON;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;

import dev.subsoil.core.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The keys of one player, and their names. */
record Pad(Map<Integer, Direction> moves, Set<Integer> fire, String words) {
    /** Those of the players who share a keyboard. A French one has the full stop on the key of the semicolon. */
    private static final List<Pad> SHARED = List.of(
            new Pad(cross(VK_W, VK_A, VK_S, VK_D), Set.of(VK_SPACE), "W A S D and Space"),
            new Pad(
                    cross(VK_UP, VK_LEFT, VK_DOWN, VK_RIGHT),
                    Set.of(VK_PERIOD, VK_SEMICOLON),
                    "the arrows and the full stop"),
            new Pad(cross(VK_I, VK_J, VK_K, VK_L), Set.of(VK_H), "I J K L and H"),
            new Pad(
                    cross(VK_NUMPAD8, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6),
                    Set.of(VK_NUMPAD0),
                    "8 4 5 6 and 0 on the keypad"));

    /** That of a player who has the keyboard to themselves. */
    static final Pad LONE = lone();

    static Pad of(int seat, int seats) {
        return seats == 1 ? LONE : SHARED.get(seat);
    }

    private static Pad lone() {
        Map<Integer, Direction> moves = new HashMap<>(SHARED.get(0).moves());
        moves.putAll(SHARED.get(1).moves());
        return new Pad(Map.copyOf(moves), Set.of(VK_SPACE), "the arrows and Space");
    }

    private static Map<Integer, Direction> cross(int up, int left, int down, int right) {
        return Map.of(up, Direction.UP, left, Direction.LEFT, down, Direction.DOWN, right, Direction.RIGHT);
    }
}
