package dev.subsoil.examples.menu;

/** The part of a list that is in sight. */
final class Scroll {
    private final int room;
    private int length;
    private int first;

    Scroll(int room) {
        this.room = room;
    }

    int first() {
        return first;
    }

    /** Returns the index after the last row in sight. */
    int end() {
        return Math.min(length, first + room);
    }

    int length() {
        return length;
    }

    void resize(int rows) {
        length = rows;
        moveBy(0);
    }

    void moveBy(int rows) {
        first = Math.max(0, Math.min(first + rows, length - room));
    }

    /** Brings a row into sight, with its neighbours. */
    void show(int index) {
        moveBy(Math.max(index + 2 - room, Math.min(first, index - 1)) - first);
    }
}
