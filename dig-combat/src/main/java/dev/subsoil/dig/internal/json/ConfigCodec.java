package dev.subsoil.dig.internal.json;

import static dev.subsoil.core.internal.json.Codecs.BOOLEAN;
import static dev.subsoil.core.internal.json.Codecs.DOUBLE;
import static dev.subsoil.core.internal.json.Codecs.INT;
import static dev.subsoil.core.internal.json.Codecs.LONG;
import static dev.subsoil.core.internal.json.Codecs.listOf;
import static dev.subsoil.core.internal.json.Codecs.mapOf;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;

/** The JSON of a whole config, unchecked and with nothing to extend. */
public final class ConfigCodec {
    private static final Codec<ClearCondition> CLEAR_CONDITION =
            Codecs.enumOf(ClearCondition.values(), "a way to clear a round");

    public static final Codec<DigCombatConfig> CONFIG = ObjectCodec.of(
                    DigCombatConfig::builder, DigCombatConfig.Builder::build)
            .defaulted("rules", INT, DigCombatConfig::rules, DigCombatConfig.Builder::rules)
            .doc("The edition of the rules to play by, so that an old replay keeps its outcome. The default"
                    + " is the newest.")
            .defaulted("field", RoundCodecs.FIELD, DigCombatConfig::field, DigCombatConfig.Builder::field)
            .doc("The grain and the layers of the earth.")
            .required("rounds", listOf(RoundCodecs.ROUND), DigCombatConfig::rounds, DigCombatConfig.Builder::rounds)
            .doc("The layouts, in the order of play.")
            .optional("loopFrom", INT, DigCombatConfig::loopFrom, DigCombatConfig.Builder::loopFrom)
            .doc("The index, from 0, of the layout that follows the last one. Without it the last one repeats.")
            .required("player", ActorCodecs.PLAYER, DigCombatConfig::player, DigCombatConfig.Builder::player)
            .doc("How the player moves.")
            .defaulted(
                    "enemies",
                    mapOf(ActorCodecs.ENEMY_KIND),
                    DigCombatConfig::enemies,
                    DigCombatConfig.Builder::enemies)
            .doc("The kinds of enemy, under names of your choice.")
            .defaulted(
                    "objectKinds",
                    mapOf(ActorCodecs.OBJECT_KIND),
                    DigCombatConfig::objectKinds,
                    DigCombatConfig.Builder::objectKinds)
            .doc("The kinds of loose object, under names of your choice.")
            .optional("weapon", ActorCodecs.WEAPON, DigCombatConfig::weapon, DigCombatConfig.Builder::weapon)
            .doc("What the fire button does. Without it the player is unarmed.")
            .required("ai", ActorCodecs.AI, DigCombatConfig::ai, DigCombatConfig.Builder::ai)
            .doc("How enemies hunt.")
            .optional(
                    "vegetable",
                    FeatureCodecs.VEGETABLE,
                    DigCombatConfig::vegetable,
                    DigCombatConfig.Builder::vegetable)
            .doc("A bonus item for making objects fall.")
            .optional("nest", FeatureCodecs.NEST, DigCombatConfig::nest, DigCombatConfig.Builder::nest)
            .doc("What nests do, in the rounds that have one.")
            .optional("cherries", FeatureCodecs.CHERRY, DigCombatConfig::cherries, DigCombatConfig.Builder::cherries)
            .doc("The items that score.")
            .optional("extra", FeatureCodecs.EXTRA, DigCombatConfig::extra, DigCombatConfig.Builder::extra)
            .doc("A word to collect.")
            .optional("escape", FeatureCodecs.ESCAPE, DigCombatConfig::escape, DigCombatConfig.Builder::escape)
            .doc("The flight of the last enemies.")
            .defaulted(
                    "speedUp",
                    listOf(FeatureCodecs.SPEED_UP),
                    DigCombatConfig::speedUp,
                    DigCombatConfig.Builder::speedUp)
            .doc("When enemies get faster within a round.")
            .optional("diamond", FeatureCodecs.DIAMOND, DigCombatConfig::diamond, DigCombatConfig.Builder::diamond)
            .doc("A rare prize inside objects.")
            .optional("digScore", FeatureCodecs.DIG_SCORE, DigCombatConfig::digScore, DigCombatConfig.Builder::digScore)
            .doc("The reward for digging.")
            .required(
                    "clearWhen",
                    listOf(CLEAR_CONDITION),
                    DigCombatConfig::clearWhen,
                    DigCombatConfig.Builder::clearWhen)
            .doc("What wins a round; any one is enough.")
            .required("lives", INT, DigCombatConfig::lives, DigCombatConfig.Builder::lives)
            .doc("Lives at the start, 1 to 999, the first included.")
            .optional(
                    "extraLives",
                    FeatureCodecs.EXTRA_LIVES,
                    DigCombatConfig::extraLives,
                    DigCombatConfig.Builder::extraLives)
            .doc("The scores that are worth a life.")
            .defaulted(
                    "difficulty",
                    ActorCodecs.DIFFICULTY,
                    DigCombatConfig::difficulty,
                    DigCombatConfig.Builder::difficulty)
            .doc("A named difficulty, or a scale of your own. The default is arcade.")
            .defaulted("startRound", INT, DigCombatConfig::startRound, DigCombatConfig.Builder::startRound)
            .doc("The number of the first round, from 1. The default is 1.")
            .defaulted("seed", LONG, DigCombatConfig::seed, DigCombatConfig.Builder::seed)
            .doc("What all chance in the game follows from. The default is 1.")
            .defaulted("timings", FeatureCodecs.TIMINGS, DigCombatConfig::timings, DigCombatConfig.Builder::timings)
            .doc("The pauses between spells of play.")
            .defaulted("touchRadius", DOUBLE, DigCombatConfig::touchRadius, DigCombatConfig.Builder::touchRadius)
            .doc("Cells between the centres of an enemy and the player within which the player dies. The"
                    + " default is 0.6.")
            .defaulted("resetOnDeath", BOOLEAN, DigCombatConfig::resetOnDeath, DigCombatConfig.Builder::resetOnDeath)
            .doc("Whether a death sends the enemies back to where they came from. The default is true.");

    private ConfigCodec() {}
}
