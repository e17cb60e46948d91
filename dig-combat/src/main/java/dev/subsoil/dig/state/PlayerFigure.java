package dev.subsoil.dig.state;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Mover;

/** What there is to draw of a player. */
interface PlayerFigure extends Mover {
    /** The way the player faces. */
    Direction direction();

    /** Whether the last step moved the player. */
    boolean moving();

    /** Whether that was through fresh earth. */
    boolean digging();

    /** Whether the harpoon is in an enemy. */
    boolean pumping();

    /** False from being caught until the respawn. */
    boolean alive();

    /** Seconds of play since the player last moved. */
    double still();

    /** The index of the walk-in's corner that the player is heading for. */
    int introStep();
}
