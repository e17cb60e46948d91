package dev.subsoil.dig.config;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** A whole game as data. It is checked when a game is made from it, not while it is built. */
@Value.Immutable
@HasShape
abstract class AbstractDigCombatConfig {
    final Opaque opaque = Opaque.FIELDS;

    /** The edition of the rules to play by, so that an old replay keeps its outcome. Left out, it is the newest. */
    @Value.Default
    public int rules() {
        return Limits.NEWEST_RULES;
    }

    /** The grain and the layers of the earth. */
    @Value.Default
    public FieldDef field() {
        return FieldDef.builder().build();
    }

    /** The layouts, in the order of play. */
    public abstract List<DigRound> rounds();

    /** The index, from 0, of the layout that follows the last one. Without it the last one repeats. With endless it is not used. */
    public abstract Optional<Integer> loopFrom();

    /** How the player moves. */
    public abstract PlayerDef player();

    /** The kinds of enemy, under names of your choice. */
    public abstract Map<String, EnemyKindDef> enemies();

    /** The kinds of loose object, under names of your choice. */
    public abstract Map<String, DigObjectKind> objectKinds();

    /** What the fire button does. Without it the player is unarmed. */
    public abstract Optional<WeaponDef> weapon();

    /** The weapon, if it is a harpoon. */
    @Value.Derived
    @Value.Auxiliary
    public Optional<HarpoonDef> harpoon() {
        return weapon().orElse(null) instanceof HarpoonDef def ? Optional.of(def) : Optional.empty();
    }

    /** The weapon, if it is a ball. */
    @Value.Derived
    @Value.Auxiliary
    public Optional<BallDef> ball() {
        return weapon().orElse(null) instanceof BallDef def ? Optional.of(def) : Optional.empty();
    }

    /** How enemies hunt. */
    public abstract DigAI ai();

    /** A bonus item for making objects fall. */
    public abstract Optional<VegetableDef> vegetable();

    /** What nests do, in the rounds that have one. */
    public abstract Optional<NestDef> nest();

    /** The items that score. */
    public abstract Optional<CherryDef> cherries();

    /** A word to collect. */
    public abstract Optional<ExtraDef> extra();

    /** The flight of the last enemies. */
    public abstract Optional<EscapeDef> escape();

    /** When enemies get faster within a round. */
    public abstract List<SpeedUpDef> speedUp();

    /** A rare prize inside objects. */
    public abstract Optional<DiamondDef> diamond();

    /** The reward for digging. */
    public abstract Optional<DigScoreDef> digScore();

    /** What wins a round; any one is enough. */
    public abstract List<ClearCondition> clearWhen();

    /** Lives at the start, the first included. */
    public abstract int lives();

    /** The scores that are worth a life. */
    public abstract Optional<ExtraLivesDef> extraLives();

    /** A named difficulty, or a scale of your own. */
    @Value.Default
    public Difficulty difficulty() {
        return DigDifficulty.ARCADE;
    }

    /** The number of the first round, from 1. */
    @Value.Default
    public int startRound() {
        return 1;
    }

    /** What all chance in the game follows from. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** The pauses between spells of play. */
    @Value.Default
    public DigTimings timings() {
        return DigTimings.builder().build();
    }

    /** Cells between the centres of an enemy and the player within which the player dies. */
    @Value.Default
    public double touchRadius() {
        return 0.6;
    }

    /** Whether a death sends the enemies back to where they came from. */
    @Value.Default
    public boolean resetOnDeath() {
        return true;
    }

    /** The game's title, for the host. It never decides play. */
    public abstract Optional<String> name();

    /** The host's own number for this release of the game. It never decides play. */
    public abstract Optional<String> version();

    /** Anything else that the host wants to keep with the game. It never decides play. */
    @Value.Default
    public Settings properties() {
        return Settings.NONE;
    }

    /** What items do when they are taken, by the name of their kind. */
    public abstract Map<String, ItemKindDef> itemKinds();

    /** Seconds of play in one life, after which the player dies. Without it there is no clock. */
    public abstract Optional<Double> timeLimit();

    /** How often the command continue may restart the round after game over, with fresh lives. */
    @Value.Default
    public int continues() {
        return 0;
    }

    /** The host's own rules that this game plays with: the id of each, and its settings. */
    public abstract Map<String, Settings> extensions();

    /** How to generate the rounds that follow the last layout, in place of repeating layouts. */
    public abstract Optional<EndlessDef> endless();

    /** How many seats the game has, from 1 to 4. Each has its own score, lives and weapon. */
    @Value.Default
    public int players() {
        return 1;
    }

    /** Whether several seats play against each other: weapons hit players too, and the last seat with a life wins. */
    @Value.Default
    public boolean versus() {
        return false;
    }

    /** Points for killing another player in versus. */
    @Value.Default
    public long versusScore() {
        return 1000;
    }
}
