package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.kinds;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;

import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Union;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;

/** The one list of where each optional feature has its keys and its checks. A key's place here is its place in a file. */
public final class FeatureKeys {

    private FeatureKeys() {}

    public static Shape<WeaponDef> weapon() {
        return Union.byKind(
                WeaponDef.class, "weapon", List.of("harpoon", "ball"), List.of(new HarpoonKeys(), new BallKeys()));
    }

    static DigCombatConfig beforeClearWhen(Keys keys, DigCombatConfig config) {
        return config.withWeapon(keys.optional("weapon", weapon(), config.weapon()))
                .withAi(keys.required("ai", new GhostKeys(), config.ai()))
                .withVegetable(keys.optional("vegetable", new VegetableKeys(), config.vegetable()))
                .withNest(keys.optional("nest", new NestKeys(), config.nest()))
                .withCherries(keys.optional("cherries", new CherryKeys(), config.cherries()))
                .withExtra(keys.optional("extra", new WordKeys(), config.extra()))
                .withEscape(keys.optional("escape", new EscapeKeys(), config.escape()))
                .withSpeedUp(keys.defaulted("speedUp", manyOf(new SpeedUpKeys()), config.speedUp()))
                .withDiamond(keys.optional("diamond", new DiamondKeys(), config.diamond()))
                .withDigScore(keys.optional("digScore", new DigScoreKeys(), config.digScore()));
    }

    static DigCombatConfig afterLives(Keys keys, DigCombatConfig config) {
        return config.withExtraLives(keys.optional("extraLives", new ExtraLivesKeys(), config.extraLives()))
                .withContinues(keys.whenUsed("continues", whole(0, Limits.MOST_LIVES), config.continues()))
                .withTimeLimit(keys.optional("timeLimit", DURATION, config.timeLimit()))
                .withItemKinds(keys.whenUsed("itemKinds", kinds(new ItemKeys()), config.itemKinds()))
                .withVersus(keys.whenUsed("versus", FLAG, config.versus()))
                .withVersusScore(keys.whenUsed("versusScore", Bounds.POINTS, config.versusScore()));
    }

    static DigRound inRound(Keys keys, DigRound round) {
        return round.withNest(keys.optional("nest", new NestKeys.Spawn(), round.nest()))
                .withGates(keys.whenUsed("gates", manyOf(new ItemKeys.Gate()), round.gates()))
                .withVegetableAt(keys.optional("vegetableAt", CELL, round.vegetableAt()))
                .withCarrierAt(keys.optional("carrierAt", CELL, round.carrierAt()))
                .withTimeLimit(keys.optional("timeLimit", DURATION, round.timeLimit()));
    }

    static DigAI blankAi() {
        return new GhostKeys().blank();
    }

    public static void check(DigCombatConfig config, Place root) {
        SpeedUpKeys.checkAll(config.speedUp(), root.key("speedUp"));
        ItemKeys.checkAll(config.itemKinds(), root.key("itemKinds"));
    }

    /** Takes the round with all that it draws listed, and as it was written. */
    public static void checkRound(DigCombatConfig config, DigRound round, DigRound written, MapCells places) {
        NestKeys.checkRound(config, round, written, places);
        VegetableKeys.checkRound(config, round, places);
        WordKeys.checkRound(config, round, places);
        ItemKeys.checkRound(round, written, places);
    }

    public static void checkRows(DigCombatConfig config, int rows, Place field, Place root) {
        EscapeKeys.checkRows(config, rows, field, root);
    }

    /** Reports each way to win that needs a feature which the config lacks. */
    public static void checkGoals(List<ClearCondition> goals, DigCombatConfig config, Place at) {
        for (int i = 0; i < Math.min(goals.size(), Limits.PER_ROUND) && !at.isFull(); i++) {
            ClearCondition goal = goals.get(i);
            if (goal == ClearCondition.EXIT && !ItemKeys.hasExit(config)) {
                at.index(i).problem("\"exit\" can never happen, as no kind in itemKinds has \"clears\": true");
            } else if ((goal == ClearCondition.CHERRIES && !config.cherries().isPresent())
                    || (goal == ClearCondition.EXTRA && !config.extra().isPresent())
                    || (goal == ClearCondition.DIAMOND && !config.diamond().isPresent())) {
                String name = Words.quote(Words.of(goal));
                at.index(i)
                        .problem(name + " can never happen, as the config has no " + name
                                + "; add that key or drop this entry");
            }
        }
    }
}
