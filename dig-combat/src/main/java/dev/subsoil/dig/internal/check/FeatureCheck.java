package dev.subsoil.dig.internal.check;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.internal.field.Limits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the optional features of a game. Their cells are checked with each round. */
final class FeatureCheck {
    private static final int LONGEST_WORD = 32;

    private FeatureCheck() {}

    static void check(Checker root, DigCombatConfig config) {
        root.ifPresent("vegetable", config.vegetable(), FeatureCheck::vegetable);
        root.ifPresent("nest", config.nest(), (at, def) -> nest(at, def, config));
        root.ifPresent("cherries", config.cherries(), FeatureCheck::cherries);
        root.ifPresent("extra", config.extra(), (at, def) -> extra(at, def, config));
        root.ifPresent(
                "escape", config.escape(), (at, def) -> at.range("remaining", def.remaining(), 1, Limits.PER_ROUND));
        speedUp(root, config.speedUp());
        root.ifPresent("diamond", config.diamond(), (at, def) -> {
            at.range("chance", def.chance(), 0, 1);
            at.range("fromRound", def.fromRound(), 1, Limits.LAST_ROUND);
            at.points("score", def.score());
        });
        root.ifPresent("digScore", config.digScore(), (at, def) -> {
            at.points("points", def.points());
            at.range("per", def.per(), Checker.SMALLEST, Limits.SIDE * Limits.SIDE);
        });
        root.ifPresent("extraLives", config.extraLives(), FeatureCheck::extraLives);
        root.each("clearWhen", config.clearWhen(), 1, (at, condition) -> clearCondition(at, condition, config));
    }

    private static void vegetable(Checker at, VegetableDef def) {
        at.range("afterObjects", def.afterObjects(), 1, Limits.PER_ROUND);
        at.seconds("delay", def.delay());
        at.positiveSeconds("seconds", def.seconds());
        at.each("table", def.table(), 1, (entry, item) -> {
            entry.name("kind", item.kind());
            entry.points("score", item.score());
        });
    }

    private static void nest(Checker at, NestDef def, DigCombatConfig config) {
        at.positiveSeconds("interval", def.interval());
        ActorCheck.enemyKind(at, "kind", def.kind(), config);
        at.pointsTable("foodScores", def.foodScores());
        at.each("summons", def.summons(), 0, (entry, summon) -> {
            ActorCheck.enemyKind(entry, "kind", summon.kind(), config);
            entry.range("count", summon.count(), 0, Limits.PER_ROUND);
        });
        long summoned = def.summons().stream().mapToLong(SummonDef::count).sum();
        if (def.summons().size() > 1 && summoned > Limits.PER_ROUND) {
            at.problem("summons", summoned + " monsters in all are over the limit of " + Limits.PER_ROUND);
        }
        at.positiveSeconds("freezeSeconds", def.freezeSeconds());
        def.leaves().ifPresent(kind -> ActorCheck.objectKind(at, "leaves", kind, config));
    }

    private static void cherries(Checker at, CherryDef def) {
        at.name("kind", def.kind());
        at.points("score", def.score());
        at.range("streak", def.streak(), 1, Limits.PER_ROUND);
        at.points("streakBonus", def.streakBonus());
        at.positiveSeconds("gapSeconds", def.gapSeconds());
    }

    private static void extra(Checker at, ExtraDef def, DigCombatConfig config) {
        int length = def.letters().codePointCount(0, def.letters().length());
        if (length < 1 || length > LONGEST_WORD) {
            at.problem(
                    "letters",
                    Words.quote(def.letters()) + " has " + length + " letters; it must have 1 to " + LONGEST_WORD);
        }
        at.range("everyScore", (double) def.everyScore(), 1, (double) Limits.POINTS);
        at.positiveSeconds("cycleSeconds", def.cycleSeconds());
        ActorCheck.enemyKind(at, "kind", def.kind(), config);
    }

    private static void speedUp(Checker root, List<SpeedUpDef> entries) {
        Set<Integer> rounds = new HashSet<>();
        root.each("speedUp", entries, 0, (at, def) -> {
            if (at.range("fromRound", def.fromRound(), 1, Limits.LAST_ROUND) && !rounds.add(def.fromRound())) {
                at.problem("fromRound", "round " + def.fromRound() + " already has an entry; keep one");
            }
            at.range("remaining", def.remaining(), 0, Integer.MAX_VALUE);
        });
    }

    private static void extraLives(Checker at, ExtraLivesDef def) {
        long[] next = {1};
        at.each("at", def.at(), 0, (entry, score) -> {
            if (entry.range("", (double) score, (double) next[0], (double) Limits.POINTS)) {
                next[0] = score + 1;
            }
        });
        at.points("every", def.every());
    }

    private static void clearCondition(Checker at, ClearCondition condition, DigCombatConfig config) {
        boolean possible = switch (condition) {
            case ENEMIES, EXIT, RULE -> true;
            case CHERRIES -> config.cherries().isPresent();
            case EXTRA -> config.extra().isPresent();
            case DIAMOND -> config.diamond().isPresent();
        };
        if (!possible) {
            String name = Words.quote(Words.of(condition));
            at.problem(
                    "", name + " can never happen, as the config has no " + name + "; add that key or drop this entry");
        }
    }
}
