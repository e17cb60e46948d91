package dev.subsoil.dig.config;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The named difficulties. */
public enum DigDifficulty implements Difficulty {
    /** Few enemies, slow and half-hearted, and one ghost at a time. */
    @JsonProperty("easy")
    EASY,
    /** Somewhat gentler than the config's own figures. */
    @JsonProperty("normal")
    NORMAL,
    /** The config's own figures, with no cap. */
    @JsonProperty("arcade")
    ARCADE;

    @Override
    public DifficultyScale scale() {
        DifficultyScale.Builder scale = DifficultyScale.builder();
        return switch (this) {
            case EASY ->
                scale.enemySpeed(0.68)
                        .ghostRate(0.55)
                        .fireRate(0.5)
                        .maxEnemies(4)
                        .transformRate(0.5)
                        .spawnInterval(1.6)
                        .maxGhosts(1)
                        .aggression(0.6)
                        .build();
            case NORMAL ->
                scale.enemySpeed(0.87)
                        .ghostRate(0.9)
                        .fireRate(0.75)
                        .maxEnemies(7)
                        .transformRate(0.75)
                        .spawnInterval(1.25)
                        .maxGhosts(3)
                        .aggression(0.82)
                        .build();
            case ARCADE -> scale.build();
        };
    }
}
