package dev.subsoil.dig.internal.check;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.internal.field.Limits;

/** Checks the player, the enemies, the objects, the weapon and the difficulty. */
final class ActorCheck {
    private static final double LARGEST_FACTOR = 100;
    private static final double LARGEST_METER = 1_000_000;

    private ActorCheck() {}

    static void check(Checker root, DigCombatConfig config) {
        Checker player = root.at("player");
        player.speed("speed", config.player().speed(), Checker.SMALLEST);
        player.range("digFactor", config.player().digFactor(), Checker.SMALLEST, LARGEST_FACTOR);
        player.range("turnWindow", config.player().turnWindow(), 0, 0.49);
        root.eachKind("enemies", config.enemies(), (at, kind) -> enemy(at, kind, config));
        root.eachKind("objectKinds", config.objectKinds(), ActorCheck::object);
        root.ifPresent("weapon", config.weapon(), (at, weapon) -> {
            if (weapon instanceof HarpoonDef harpoon) {
                harpoon(at, harpoon);
            } else {
                ball(at, (BallDef) weapon);
            }
        });
        ai(root.at("ai"), config.ai());
        difficulty(root.at("difficulty"), config.difficulty().scale());
    }

    static void enemyKind(Checker at, String key, String name, DigCombatConfig config) {
        at.known(key, name, "an enemy kind", config.enemies().keySet());
    }

    static void objectKind(Checker at, String key, String name, DigCombatConfig config) {
        at.known(key, name, "an object kind", config.objectKinds().keySet());
    }

    private static void enemy(Checker at, EnemyKindDef kind, DigCombatConfig config) {
        at.speed("speed", kind.speed(), 0);
        kind.fastSpeed().ifPresent(speed -> at.speed("fastSpeed", speed, 0));
        kind.ghostSpeed().ifPresent(speed -> at.speed("ghostSpeed", speed, Checker.SMALLEST));
        kind.digSpeed().ifPresent(speed -> at.speed("digSpeed", speed, Checker.SMALLEST));
        at.pointsTable("score", kind.score());
        at.range("horizontalMultiplier", kind.horizontalMultiplier(), 0, LARGEST_FACTOR);
        at.range("speedPerRound", kind.speedPerRound(), 0, LARGEST_FACTOR);
        at.range("maxSpeedScale", kind.maxSpeedScale(), 1, LARGEST_FACTOR);
        at.ifPresent("fire", kind.fire(), (fire, def) -> {
            fire.distance("range", def.range());
            fire.seconds("windup", def.windup());
            fire.positiveSeconds("seconds", def.seconds());
            fire.secondsRange("interval", def.interval());
        });
        at.ifPresent("transform", kind.transform(), (transform, def) -> {
            enemyKind(transform, "into", def.into(), config);
            transform.secondsRange("every", def.every());
            transform.positiveSeconds("seconds", def.seconds());
        });
    }

    private static void object(Checker at, DigObjectKind kind) {
        at.seconds("wobbleSeconds", kind.wobbleSeconds());
        at.speed("fallSpeed", kind.fallSpeed(), Checker.SMALLEST);
        at.range("breakAfter", kind.breakAfter(), 0, Integer.MAX_VALUE);
        at.seconds("breakSeconds", kind.breakSeconds());
        at.pointsTable("crushScores", kind.crushScores());
    }

    private static void harpoon(Checker at, HarpoonDef def) {
        at.distance("range", def.range());
        at.speed("speed", def.speed(), Checker.SMALLEST);
        at.range("pumps", def.pumps(), 1, 100);
        at.seconds("pumpInterval", def.pumpInterval());
        at.positiveSeconds("holdInterval", def.holdInterval());
        at.positiveSeconds("deflateSeconds", def.deflateSeconds());
        at.positiveSeconds("releaseSeconds", def.releaseSeconds());
        at.seconds("recoverSeconds", def.recoverSeconds());
        at.seconds("popSeconds", def.popSeconds());
    }

    private static void ball(Checker at, BallDef def) {
        at.speed("speed", def.speed(), Checker.SMALLEST);
        at.each("recharge", def.recharge(), 1, (entry, seconds) -> entry.seconds("", seconds));
        at.distance("hitRadius", def.hitRadius());
        at.distance("catchRadius", def.catchRadius());
        def.score().ifPresent(points -> at.points("score", points));
    }

    private static void ai(Checker at, DigAI ai) {
        at.range("chase", ai.chase(), 0, 1);
        at.range("ghostMeter", ai.ghostMeter(), 0, LARGEST_METER);
        at.range("ghostBase", ai.ghostBase(), 0, LARGEST_METER);
        at.range("ghostPerRound", ai.ghostPerRound(), 0, LARGEST_METER);
        at.range("restBonus", ai.restBonus(), 0, LARGEST_METER);
        if (at.range("ghostMinSeconds", ai.ghostMinSeconds(), 0, Limits.SECONDS)) {
            at.range("ghostMaxSeconds", ai.ghostMaxSeconds(), ai.ghostMinSeconds(), Limits.SECONDS);
        }
        at.seconds("ghostDelay", ai.ghostDelay());
        at.range("ghostKeepAway", ai.ghostKeepAway(), 0, Limits.SIDE);
    }

    private static void difficulty(Checker at, DifficultyScale scale) {
        at.range("enemySpeed", scale.enemySpeed(), 0, LARGEST_FACTOR);
        at.range("ghostRate", scale.ghostRate(), 0, LARGEST_FACTOR);
        at.range("fireRate", scale.fireRate(), 0, LARGEST_FACTOR);
        at.range("maxEnemies", scale.maxEnemies(), 0, Limits.PER_ROUND);
        at.range("transformRate", scale.transformRate(), 0, LARGEST_FACTOR);
        at.range("spawnInterval", scale.spawnInterval(), Checker.SMALLEST, LARGEST_FACTOR);
        at.range("maxGhosts", scale.maxGhosts(), 0, Limits.PER_ROUND);
        at.range("aggression", scale.aggression(), 0, LARGEST_FACTOR);
    }
}
