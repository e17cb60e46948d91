package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import dev.subsoil.core.internal.mapper.One;
import dev.subsoil.core.internal.mapper.Optionals;
import dev.subsoil.dig.field.Mover;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** One enemy. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = EnemyState.Builder.class)
@JsonPropertyOrder({"id", "kind", "baseKind", "x", "y", "previousX", "previousY"})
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
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<String> letter();

    /** How far its flight has come: 0 short of the exit's row, 1 on that row, 2 past the edge. */
    int escapeLeg();

    /** Whether it becomes a ghost in the next step. */
    boolean pendingGhost();

    /** How many more times the weapon must finish it. */
    @Value.Default
    @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = One.class)
    default int hitPoints() {
        return 1;
    }

    /** Its variables of a host's rules, each under its rule's id, a dot and its name. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonSerialize(contentUsing = ExactLong.class)
    Map<String, Long> variables();
}
