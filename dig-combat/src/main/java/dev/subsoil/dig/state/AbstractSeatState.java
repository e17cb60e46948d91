package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import dev.subsoil.core.internal.mapper.Optionals;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** One seat: its player, and all that is that player's own. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = SeatState.Builder.class)
@JsonPropertyOrder({"seat", "score", "lives", "x", "y", "previousX", "previousY"})
interface AbstractSeatState extends PlayerFigure {
    /** Its number, from 0. */
    int seat();

    /** Its points so far. */
    @JsonSerialize(using = ExactLong.class)
    long score();

    /** Its lives, counting the present one until it is lost. */
    int lives();

    /** The score that is worth its next life; 0 when none is. */
    @JsonSerialize(using = ExactLong.class)
    long nextLife();

    /** False from dropping out until dropping in. */
    boolean seated();

    /** Whether there is a player to draw. It is false while the round goes on without this seat. */
    boolean inField();

    /** Seconds of play until a player who is not in the field may come back. */
    double returnIn();

    /** What the player died of, until the respawn. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<DeathCause> deathCause();

    /** The harpoon, if that is its weapon. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<HarpoonState> harpoon();

    /** The ball, if that is its weapon. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    Optional<BallState> ball();

    /** Its run of scoring items. */
    StreakState streak();

    /** What items are doing for it, in the order of their kinds' names. */
    List<EffectState> effects();

    /** Cells of fresh earth that it has not been paid for yet. */
    double digCredit();

    /** The variables of a host's rules as this seat sees them, each under its rule's id, a dot and its name. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonSerialize(contentUsing = ExactLong.class)
    Map<String, Long> variables();
}
