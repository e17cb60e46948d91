package dev.subsoil.dig.state;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** One enemy. */
@Value.Immutable
@HasCodec
interface AbstractEnemyState extends Mover {
    /** A name that no other enemy of this game has. */
    String id();

    /** The kind that it is now. */
    String kind();

    /** The kind that it began as, and changes back to. */
    String baseKind();

    /** The way it faces. */
    Direction direction();

    /** Its activity. */
    EnemyPhase phase();

    /** The stages that the harpoon has on it; 0 for none. */
    int inflate();

    /** Seconds left of a wind-up, a flame, a stun, a death or an escape; for a ghost, seconds spent as one. */
    double timer();

    /** From 0 to 1, how far a wind-up, a flame, a stun, a death or an escape has come, or how far it is inflated. */
    double progress();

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

    /** How many more times the weapon must finish it. */
    @Value.Default
    default int hitPoints() {
        return 1;
    }

    /** Its variables of a host's rules, each under its rule's id, a dot and its name. */
    Map<String, Long> variables();
}
