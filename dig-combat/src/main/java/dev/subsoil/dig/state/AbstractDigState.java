package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import dev.subsoil.core.internal.mapper.Optionals;
import dev.subsoil.dig.config.ClearCondition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * Everything to draw but the field, as of one step. The player, the weapon, the streak and the effects are those of seat
 * 0, and {@link #players} has every seat's.
 */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = DigState.Builder.class)
abstract class AbstractDigState {
    final Opaque opaque = Opaque.FIELDS;

    /** The stage of the round. */
    public abstract DigStatus status();

    /** Seconds since that stage began. It stays 0 once the game is over. */
    public abstract double statusTime();

    /** From 0 to 1, how far the pause of ready, dying or clear has come; 0 in the other stages. */
    public abstract double statusProgress();

    /** The number of the round, from 1. */
    public abstract int round();

    /** The index of its layout in the config, from 0. */
    public abstract int roundIndex();

    /** Points so far, of all seats together. */
    @JsonSerialize(using = ExactLong.class)
    public abstract long score();

    /** Lives left, of all seats together, counting the present one until it is lost. */
    public abstract int lives();

    /** The score that is worth the next life; 0 when none is. */
    @JsonSerialize(using = ExactLong.class)
    public abstract long nextLife();

    /** The player. */
    public abstract PlayerState player();

    /** The enemies, oldest first. Dead ones linger for a moment. */
    public abstract List<EnemyState> enemies();

    /** The ranged attacks under way. */
    public abstract List<FlameState> flames();

    /** The harpoon, in a game that has one. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<HarpoonState> harpoon();

    /** The ball, in a game that has one. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<BallState> ball();

    /** How many falls have begun in this round. */
    public abstract int dropped();

    /** The bonus item. */
    public abstract VegetableState vegetable();

    /** Whether the speed-up has come. */
    public abstract boolean fast();

    /** The level of the meter that makes ghosts. */
    public abstract double ghostMeter();

    /** The nest, in a round that has one. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<NestState> nest();

    /** Whether the food is holding the freezable enemies. */
    public abstract boolean frozen();

    /** Whose death ends the freeze, while it lasts. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<SummonsState> summons();

    /** The monsters to come, in order. */
    public abstract List<QueuedMonster> queue();

    /** The word, in a game that has one. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<ExtraState> extra();

    /** The run of scoring items. */
    public abstract StreakState streak();

    /** The item id of the diamond, while it lies in the field. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<String> diamond();

    /** What won the round, until the next begins. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<ClearCondition> clearedBy();

    /** The points to show. */
    public abstract List<Popup> popups();

    /** Cells of fresh earth that have not been paid for yet. */
    public abstract double digCredit();

    /** The last number that went into an id. */
    public abstract long serial();

    /** Seconds of play in this round. */
    public abstract double roundTime();

    /** What the player died of, until the respawn. */
    @JsonSerialize(using = Optionals.OrBlank.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    public abstract Optional<DeathCause> deathCause();

    /** What items are doing for the player, in the order of their kinds' names. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public abstract List<EffectState> effects();

    /** How many of each of the config's itemKinds the player has taken in this round, such as keys. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public abstract Map<String, Integer> collected();

    /** Seconds until this life runs out, in a round that has a time limit. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public abstract Optional<Double> timeLeft();

    /** How many more times the player can continue. */
    @Value.Default
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public int continuesLeft() {
        return 0;
    }

    /** The variables of a host's rules, each under its rule's id, a dot and its name. Each enemy has its own too. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonSerialize(contentUsing = ExactLong.class)
    public abstract Map<String, Long> variables();

    /** The shots and other bodies of a host's rules. */
    @Value.Default
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    @JsonDeserialize(as = ListedBodies.class)
    public BodyList bodies() {
        return new ListedBodies(List.of());
    }

    /** The seats as JSON has them, which is not at all in a game of one. {@link #players} serves for every game. */
    @JsonProperty("players")
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public abstract List<SeatState> listedPlayers();

    /** The seat that has won a game of versus, once that is over. There is none if the last players fell together. */
    @JsonSerialize(using = Optionals.OrNull.class)
    @JsonDeserialize(using = Optionals.Reader.class)
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public abstract Optional<Integer> winner();

    /** Returns each seat in order: one in a game of one. */
    public List<SeatState> players() {
        return listedPlayers().isEmpty() ? List.of(onlySeat()) : listedPlayers();
    }

    private SeatState onlySeat() {
        PlayerState player = player();
        return SeatState.builder()
                .seat(0)
                .score(score())
                .lives(lives())
                .nextLife(nextLife())
                .seated(true)
                .inField(true)
                .returnIn(0)
                .x(player.x())
                .y(player.y())
                .previousX(player.previousX())
                .previousY(player.previousY())
                .direction(player.direction())
                .moving(player.moving())
                .digging(player.digging())
                .pumping(player.pumping())
                .alive(player.alive())
                .still(player.still())
                .introStep(player.introStep())
                .deathCause(deathCause())
                .harpoon(harpoon())
                .ball(ball())
                .streak(streak())
                .effects(effects())
                .digCredit(digCredit())
                .variables(variables())
                .build();
    }

    /** Returns the enemy with an id, such as an event names, for as long as it is in {@link #enemies}. */
    public Optional<EnemyState> enemy(String id) {
        return enemies().stream().filter(enemy -> enemy.id().equals(id)).findFirst();
    }
}
