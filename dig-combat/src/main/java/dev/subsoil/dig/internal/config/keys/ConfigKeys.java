package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.listOf;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.LONG;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.core.internal.schema.Shapes.edition;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.FACTOR;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_FACTOR;
import static dev.subsoil.dig.internal.config.keys.Bounds.ROUND;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;
import static dev.subsoil.dig.internal.config.keys.Bounds.kinds;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of a whole config. */
public final class ConfigKeys extends Struct<DigCombatConfig> {
    public ConfigKeys() {
        super(DigCombatConfig.class);
    }

    @Override
    public DigCombatConfig blank() {
        return DigCombatConfig.builder()
                .player(new ActorKeys.Player().blank())
                .ai(FeatureKeys.blankAi())
                .lives(1)
                .build();
    }

    @Override
    public DigCombatConfig visit(Keys keys, DigCombatConfig config) {
        DigCombatConfig seen = config.withName(keys.optional("name", TEXT, config.name()))
                .withVersion(keys.optional("version", TEXT, config.version()))
                .withProperties(keys.whenUsed("properties", new SettingsKeys(), config.properties()))
                .withRules(keys.defaulted("rules", edition(Limits.NEWEST_RULES), config.rules()))
                .withField(keys.defaulted("field", new FieldKeys(), config.field()))
                .withRounds(keys.required("rounds", listOf(new RoundKeys(), 1, Limits.ROUNDS), config.rounds()))
                .withLoopFrom(keys.optional("loopFrom", INT, config.loopFrom()))
                .withEndless(keys.optional("endless", new EndlessKeys(), config.endless()))
                .withPlayer(keys.required("player", new ActorKeys.Player(), config.player()))
                .withEnemies(keys.defaulted("enemies", kinds(new ActorKeys.EnemyKind()), config.enemies()))
                .withObjectKinds(
                        keys.defaulted("objectKinds", kinds(new ActorKeys.ObjectKind()), config.objectKinds()));
        seen = FeatureKeys.beforeClearWhen(keys, seen);
        seen = seen.withClearWhen(keys.required("clearWhen", table(RoundKeys.GOAL), config.clearWhen()))
                .withLives(keys.required("lives", whole(1, Limits.MOST_LIVES), config.lives()))
                .withPlayers(keys.whenUsed("players", whole(1, Limits.SEATS), config.players()));
        seen = FeatureKeys.afterLives(keys, seen);
        return seen.withDifficulty(keys.defaulted("difficulty", difficulty(), config.difficulty()))
                .withStartRound(keys.defaulted("startRound", ROUND, config.startRound()))
                .withSeed(keys.defaulted("seed", LONG, config.seed()))
                .withTimings(keys.defaulted("timings", new Timings(), config.timings()))
                .withTouchRadius(keys.defaulted("touchRadius", DISTANCE, config.touchRadius()))
                .withResetOnDeath(keys.defaulted("resetOnDeath", FLAG, config.resetOnDeath()))
                .withExtensions(keys.whenUsed("extensions", kinds(new SettingsKeys()), config.extensions()));
    }

    private static Shape<Difficulty> difficulty() {
        return Union.nameOrObject(Difficulty.class, choice(DigDifficulty.values(), "a difficulty"), new Scale());
    }

    private static final class Scale extends Struct<DifficultyScale> {
        Scale() {
            super(DifficultyScale.class);
        }

        @Override
        public DifficultyScale blank() {
            return DifficultyScale.builder().build();
        }

        @Override
        public DifficultyScale visit(Keys keys, DifficultyScale scale) {
            return scale.withEnemySpeed(keys.defaulted("enemySpeed", FACTOR, scale.enemySpeed()))
                    .withGhostRate(keys.defaulted("ghostRate", FACTOR, scale.ghostRate()))
                    .withFireRate(keys.defaulted("fireRate", FACTOR, scale.fireRate()))
                    .withMaxEnemies(keys.defaulted("maxEnemies", COUNT, scale.maxEnemies()))
                    .withTransformRate(keys.defaulted("transformRate", FACTOR, scale.transformRate()))
                    .withSpawnInterval(keys.defaulted("spawnInterval", POSITIVE_FACTOR, scale.spawnInterval()))
                    .withMaxGhosts(keys.defaulted("maxGhosts", COUNT, scale.maxGhosts()))
                    .withAggression(keys.defaulted("aggression", FACTOR, scale.aggression()));
        }
    }

    private static final class Timings extends Struct<DigTimings> {
        Timings() {
            super(DigTimings.class);
        }

        @Override
        public DigTimings blank() {
            return DigTimings.builder().build();
        }

        @Override
        public DigTimings visit(Keys keys, DigTimings timings) {
            return timings.withReadySeconds(keys.defaulted("readySeconds", TIME, timings.readySeconds()))
                    .withDeathSeconds(keys.defaulted("deathSeconds", TIME, timings.deathSeconds()))
                    .withClearSeconds(keys.defaulted("clearSeconds", TIME, timings.clearSeconds()));
        }
    }
}
