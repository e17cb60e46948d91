package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.core.internal.ValueStyle;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** A board's config as the rules and the files know it, and the one place that gives its defaults. */
@Value.Immutable
@ValueStyle
abstract class AbstractRecipe {
    public static Recipe defaults() {
        return Recipe.builder().build();
    }

    public static Recipe of(int width, int height, int mines) {
        return Recipe.builder().width(width).height(height).mines(mines).build();
    }

    @Value.Default
    public int width() {
        return 10;
    }

    @Value.Default
    public int height() {
        return 10;
    }

    public abstract OptionalInt mines();

    @Value.Default
    public Protection firstClick() {
        return Protection.SAFE;
    }

    @Value.Default
    public boolean questionMarks() {
        return false;
    }

    @Value.Default
    public boolean noGuess() {
        return false;
    }

    @Value.Default
    public Grade minGrade() {
        return Grade.SINGLE;
    }

    @Value.Default
    public Grade maxGrade() {
        return Grade.MINE_COUNT;
    }

    @Value.Default
    public long seed() {
        return 1;
    }

    @Value.Default
    public int rules() {
        return Edition.NEWEST;
    }

    @Value.Default
    public int lives() {
        return 1;
    }

    @Value.Default
    public boolean autoFlag() {
        return false;
    }

    public abstract Optional<Cell> start();

    public abstract OptionalInt minBbbv();

    public abstract OptionalInt maxBbbv();

    @Value.Default
    public boolean allowPause() {
        return true;
    }

    public abstract Optional<String> mode();

    @Value.Derived
    @Value.Auxiliary
    public int mineCount() {
        long fifth = ((long) width() * height() + 2) / 5;
        return mines().orElse((int) Math.max(1, Math.min(fifth, Integer.MAX_VALUE)));
    }

    public Grid grid() {
        return new Grid(width(), height());
    }

    public Edition edition() {
        return new Edition(rules());
    }

    public boolean limitsBbbv() {
        return minBbbv().isPresent() || maxBbbv().isPresent();
    }

    /** Returns the recipe of the board that a game lays after some restarts. */
    public Recipe afterRestarts(long restarts) {
        Recipe first = Recipe.copyOf(this);
        return restarts == 0
                ? first
                : first.withSeed(new Checksum().add(seed()).add(restarts).value());
    }
}
