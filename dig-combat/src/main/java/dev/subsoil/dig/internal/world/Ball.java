package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.state.BallPhase;

/** The ball's state. Unlike other bodies it leaves the cell lines. */
public final class Ball extends Body {
    public BallPhase phase = BallPhase.HELD;
    public int vx;
    public int vy;
    public int timer;
    public int uses;
    /** It has been out of the player's reach since the throw, so coming back is a catch. */
    public boolean away;

    public void stop(BallPhase next, int steps) {
        phase = next;
        timer = steps;
        vx = 0;
        vy = 0;
        away = false;
    }

    public void follow(Player player) {
        x = player.x;
        y = player.y;
        previousX = player.previousX;
        previousY = player.previousY;
    }

    Ball copy() {
        return (Ball) shallowCopy();
    }
}
