package dev.subsoil.dig.state;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.json.HasCodec;
import java.util.Optional;
import org.immutables.value.Value;

/** One enemy. */
@Value.Immutable
@HasCodec
interface AbstractEnemyState {
    /** A name that no other enemy of this game has. */
    String id();

    /** The kind that it is now. */
    String kind();

    /** The kind that it began as, and changes back to. */
    String baseKind();

    /** Cells from the left; a whole number is the centre of a column. */
    double x();

    /** Cells from the top; a whole number is the centre of a row. */
    double y();

    /** The x of one step ago, to interpolate from. After a jump it equals x. */
    double previousX();

    /** The y of one step ago, likewise. */
    double previousY();

    /** The way it faces. */
    Direction direction();

    /** Its activity. */
    EnemyPhase phase();

    /** The stages that the harpoon has on it; 0 for none. */
    int inflate();

    /** Seconds left of a wind-up, a flame, a stun or a death; for a ghost, seconds spent as one. */
    double timer();

    /** Seconds until it is ready to attack. */
    double fireIn();

    /** Seconds until it is ready to change form, either way. */
    double transformIn();

    /** Seconds since it last gained or lost a stage. */
    double sincePump();

    /** The cell that it came from. */
    Cell home();

    /** The letter that it carries. */
    Optional<String> letter();

    /** How far its flight has come: 0 short of the exit's row, 1 on that row, 2 past the edge. */
    int escapeLeg();

    /** Whether it becomes a ghost in the next step. */
    boolean pendingGhost();
}
