package dev.subsoil.dig.state;

import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.internal.json.HasCodec;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Everything to draw but the field, as of one step. */
@Value.Immutable
@HasCodec
interface AbstractDigState {
    /** The stage of the round. */
    DigStatus status();

    /** Seconds since that stage began. */
    double statusTime();

    /** The number of the round, from 1. */
    int round();

    /** The index of its layout in the config, from 0. */
    int roundIndex();

    /** Points so far. */
    long score();

    /** Lives left, counting the present one until it is lost. */
    int lives();

    /** The score that is worth the next life; 0 when none is. */
    long nextLife();

    /** The player. */
    PlayerState player();

    /** The enemies, oldest first. Dead ones linger for a moment. */
    List<EnemyState> enemies();

    /** The ranged attacks under way. */
    List<FlameState> flames();

    /** The harpoon, in a game that has one. */
    Optional<HarpoonState> harpoon();

    /** The ball, in a game that has one. */
    Optional<BallState> ball();

    /** How many falls have begun in this round. */
    int dropped();

    /** The bonus item. */
    VegetableState vegetable();

    /** Whether the speed-up has come. */
    boolean fast();

    /** The level of the meter that makes ghosts. */
    double ghostMeter();

    /** The nest, in a round that has one. */
    Optional<NestState> nest();

    /** Whether the food is holding the freezable enemies. */
    boolean frozen();

    /** Whose death ends the freeze, while it lasts. */
    Optional<SummonsState> summons();

    /** The monsters to come, in order. */
    List<QueuedMonster> queue();

    /** The word, in a game that has one. */
    Optional<ExtraState> extra();

    /** The run of scoring items. */
    StreakState streak();

    /** The item id of the diamond, while it lies in the field. */
    Optional<String> diamond();

    /** What won the round, until the next begins. */
    Optional<ClearCondition> clearedBy();

    /** The points to show. */
    List<Popup> popups();

    /** Cells of fresh earth that have not been paid for yet. */
    double digCredit();

    /** The last number that went into an id. */
    long serial();

    /** Seconds of play in this round. */
    double roundTime();

    /** What the player died of, until the respawn. */
    Optional<DeathCause> deathCause();
}
