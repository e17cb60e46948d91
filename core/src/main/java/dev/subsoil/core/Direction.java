package dev.subsoil.core;

import com.fasterxml.jackson.annotation.JsonProperty;

/** One of the four ways along a grid whose y axis points down. */
public enum Direction {
    /** Towards row zero. */
    @JsonProperty("up")
    UP(0, -1),
    /** Away from row zero. */
    @JsonProperty("down")
    DOWN(0, 1),
    /** Towards column zero. */
    @JsonProperty("left")
    LEFT(-1, 0),
    /** Away from column zero. */
    @JsonProperty("right")
    RIGHT(1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the columns gained by one move: -1, 0 or 1. */
    public int dx() {
        return dx;
    }

    /** Returns the rows gained by one move: -1, 0 or 1. */
    public int dy() {
        return dy;
    }

    /** Returns whether this is left or right. */
    public boolean isHorizontal() {
        return dx != 0;
    }

    /** Returns the way back. */
    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }
}
