package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.internal.field.Units;

/** The units a step that one kind of enemy makes in one round. */
public record Speeds(int walk, int fast, int drift, int dig) {
    static Speeds of(EnemyKindDef kind, int round, DifficultyScale difficulty) {
        double scale = difficulty.enemySpeed() * Math.min(1 + kind.speedPerRound() * (round - 1), kind.maxSpeedScale());
        return new Speeds(
                Units.speed(scale * kind.speed()),
                Units.speed(scale * kind.fastSpeed().orElse(kind.speed() * 1.25)),
                Units.speed(scale * kind.ghostSpeed().orElse(kind.speed() * 0.4)),
                Units.speed(scale * kind.digSpeed().orElse(kind.speed() * 0.7)));
    }
}
