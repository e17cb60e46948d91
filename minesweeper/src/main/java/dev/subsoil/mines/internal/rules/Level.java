package dev.subsoil.mines.internal.rules;

/** The three standard sizes. */
public enum Level {
    BEGINNER(9, 9, 10),
    INTERMEDIATE(16, 16, 40),
    EXPERT(30, 16, 99);

    private final int width;
    private final int height;
    private final int mines;

    Level(int width, int height, int mines) {
        this.width = width;
        this.height = height;
        this.mines = mines;
    }

    public Recipe recipe() {
        return Recipe.of(width, height, mines);
    }

    boolean fits(Recipe recipe) {
        return recipe.width() == width && recipe.height() == height && recipe.mineCount() == mines;
    }
}
