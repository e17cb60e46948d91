package dev.subsoil.dig.preset;

import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.VegetableEntry;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The games that come with the library, their parts, and the round generator. Each game is an ordinary config, so
 * anything that its options do not reach can be changed with its {@code with} methods.
 *
 * <p>Saltglow, Rootbound and the deep mine are Subsoil's own. {@link #digDugPreset(DigDugOptions)} and
 * {@link #mrDoPreset(MrDoOptions)} follow the rules and figures of two arcade games, on layouts that are Subsoil's and
 * not the arcade's. The names Dig Dug and Mr. Do!, and those of their characters, belong to their owners, who have no
 * part in Subsoil.
 */
public final class DigPresets {
    /** The width of the Dig Dug preset's field in cells. */
    public static final int DIG_DUG_COLS = 14;

    /** The height of the Dig Dug preset's field in cells, the surface in row 0 included. */
    public static final int DIG_DUG_ROWS = 15;

    /** The width of the Mr. Do! preset's field in cells. */
    public static final int MR_DO_COLS = 12;

    /** The height of the Mr. Do! preset's field in cells. It has no surface. */
    public static final int MR_DO_ROWS = 13;

    /** The scale of each named difficulty, easiest first. */
    public static final Map<DigDifficulty, DifficultyScale> DIG_DIFFICULTY = scales();

    /** The Dig Dug preset's bonus item in round 1, round 2 and so on; the last serves for later rounds. */
    public static final List<VegetableEntry> DIG_DUG_VEGETABLES = DigDug.vegetables();

    private DigPresets() {}

    /** Returns Saltglow with its default options. */
    public static DigCombatConfig saltglowPreset() {
        return saltglowPreset(SaltglowOptions.builder().build());
    }

    /** Returns Saltglow: a survey crawler clears a salt mine with a brine line, slabs and rolling geodes. */
    public static DigCombatConfig saltglowPreset(SaltglowOptions options) {
        return Saltglow.config(options);
    }

    /** Returns Rootbound with its default options. */
    public static DigCombatConfig rootboundPreset() {
        return rootboundPreset(RootboundOptions.builder().build());
    }

    /**
     * Returns Rootbound: a pangolin forages for glowcaps among tree roots, and fends off a hive with a bouncing burr.
     *
     * @throws dev.subsoil.core.InvalidDataException if a scene has no room for what the options ask
     */
    public static DigCombatConfig rootboundPreset(RootboundOptions options) {
        return Rootbound.config(options);
    }

    /** Returns the deep mine with its default options. */
    public static DigCombatConfig deepMinePreset() {
        return deepMinePreset(DeepMineOptions.builder().build());
    }

    /**
     * Returns the deep mine: Saltglow's crawler in large generated fields, where depth pays steeply.
     *
     * @throws dev.subsoil.core.InvalidDataException if a size or a count is out of range, or the population does not fit
     */
    public static DigCombatConfig deepMinePreset(DeepMineOptions options) {
        return DeepMine.config(options);
    }

    /** Returns {@link #digDugPreset(DigDugOptions)} with its default options. */
    public static DigCombatConfig digDugPreset() {
        return digDugPreset(DigDugOptions.builder().build());
    }

    /**
     * Returns a game with the rules and figures of Dig Dug: the harpoon and pump, rocks, vegetables, the last enemy's
     * escape and the scores. Its layouts are Subsoil's own, not the arcade's; {@code withRounds} and
     * {@code withLoopFrom} put in yours.
     *
     * <p>The field, the counts, the points, the ratios of the speeds and most timings are the game's. The rate of
     * ghosts and of fire is fitted to it. The mix of kinds, the chance to chase, the longest time as a ghost and the
     * stun after deflating are tuned. Unlike in the arcade, fire passes through solid earth, and enemies do not speed
     * up with time. The manual's page on the arcade presets lists every figure and difference.
     */
    public static DigCombatConfig digDugPreset(DigDugOptions options) {
        return DigDug.config(options);
    }

    /**
     * Returns the fifteen rounds of the Dig Dug preset, each with its walk-in. They have the arcade's numbers of
     * enemies and rocks, in places that {@link #generateDigRound(DigGeneration, long)} chose.
     */
    public static List<DigRound> digDugRounds() {
        return DigDugRounds.all(true);
    }

    /** Returns the kinds {@code pooka} and {@code fygar}, at the speeds that suit the default player. */
    public static Map<String, EnemyKindDef> digDugEnemies() {
        return digDugEnemies(DigDugOptions.builder().build().playerSpeed());
    }

    /** Returns the kinds {@code pooka} and {@code fygar}, with speeds in proportion to a player's cells a second. */
    public static Map<String, EnemyKindDef> digDugEnemies(double playerSpeed) {
        return DigDug.enemies(playerSpeed);
    }

    /** Returns {@link #mrDoPreset(MrDoOptions)} with its default options. */
    public static DigCombatConfig mrDoPreset() {
        return mrDoPreset(MrDoOptions.builder().build());
    }

    /**
     * Returns a game with the rules and figures of Mr. Do!: cherries, apples, the ball, the nest and its food, EXTRA
     * and the diamond. Its layouts are Subsoil's own, not the arcade's; {@code withRounds} and {@code withLoopFrom}
     * put in yours.
     *
     * <p>The field and the points are the game's. Every speed, the chance of a diamond and nearly all timings are
     * tuned, since no source gives them. Unlike in the arcade, the diamond gives no free game, and the food does not
     * shorten the ball's recharge. The manual's page on the arcade presets lists every figure and difference.
     *
     * @throws dev.subsoil.core.InvalidDataException if a scene has no room for what the options ask
     */
    public static DigCombatConfig mrDoPreset(MrDoOptions options) {
        return MrDo.config(options);
    }

    /** Returns {@link #mrDoScene(int, MrDoSceneOptions)} with its default options. */
    public static DigRound mrDoScene(int scene) {
        return mrDoScene(scene, MrDoSceneOptions.builder().build());
    }

    /**
     * Returns a scene of the Mr. Do! preset, counted from 1. Its tunnels are the last digit of its number, in
     * Subsoil's own drawing, so ten layouts repeat. The same arguments always give the same scene.
     *
     * @throws dev.subsoil.core.InvalidDataException if {@code scene} is below 1, or has no room for what the options ask
     */
    public static DigRound mrDoScene(int scene, MrDoSceneOptions options) {
        return MrDoScenes.scene(scene, options);
    }

    /**
     * Returns the kinds {@code creep}, which now and then turns into a {@code digger}; {@code alphamonster}, which
     * carries a letter; and {@code blue}, which eats apples.
     */
    public static Map<String, EnemyKindDef> mrDoEnemies() {
        return MrDo.enemies();
    }

    /** Generates a round from seed 1. */
    public static DigRound generateDigRound(DigGeneration generation) {
        return generateDigRound(generation, 1);
    }

    /**
     * Generates a round: short tunnels for the enemies, none beside the player, and objects that all start supported.
     * The same arguments always give the same round.
     *
     * @throws dev.subsoil.core.InvalidDataException if a size or a count is out of range, or what is asked for does not fit
     */
    public static DigRound generateDigRound(DigGeneration generation, long seed) {
        return RoundGenerator.generate(generation, seed);
    }

    /** Returns the scale that changes nothing, that of {@link DigDifficulty#ARCADE}. */
    public static DifficultyScale digDifficulty() {
        return digDifficulty(DigDifficulty.ARCADE);
    }

    /** Returns the factors and caps of a difficulty. */
    public static DifficultyScale digDifficulty(Difficulty difficulty) {
        return difficulty.scale();
    }

    /**
     * Splits a round's number into tens and ones.
     *
     * @throws IllegalArgumentException if {@code round} is below 1
     */
    public static RoundMarkers roundMarkers(int round) {
        if (round < 1) {
            throw new IllegalArgumentException("round: " + round + " is too small; rounds count from 1");
        }
        return new RoundMarkers(round / 10, round % 10);
    }

    private static Map<DigDifficulty, DifficultyScale> scales() {
        Map<DigDifficulty, DifficultyScale> scales = new EnumMap<>(DigDifficulty.class);
        for (DigDifficulty difficulty : DigDifficulty.values()) {
            scales.put(difficulty, difficulty.scale());
        }
        return Collections.unmodifiableMap(scales);
    }
}
