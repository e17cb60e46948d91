package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;

/** How hard a game is: a named {@link DigDifficulty} or a {@link DifficultyScale} of your own. */
@HasShape
public sealed interface Difficulty permits DigDifficulty, AbstractDifficultyScale {
    /** Returns the factors and caps that this stands for. */
    DifficultyScale scale();
}
