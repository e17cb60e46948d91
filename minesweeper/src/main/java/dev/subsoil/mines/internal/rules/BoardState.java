package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A board at one moment, and its moves. Immutable. A move that does nothing returns the very same object. */
public final class BoardState {
    /** In the order of the exported {@code BoardStatus}. */
    public enum Status {
        READY,
        PLAYING,
        WON,
        LOST
    }

    private final Recipe recipe;
    private final Grid grid;
    private final @Nullable Layout layout;
    private final CellBytes tiles;
    private final Counts counts;

    private BoardState(Recipe recipe, Grid grid, @Nullable Layout layout, CellBytes tiles, Counts counts) {
        this.recipe = recipe;
        this.grid = grid;
        this.layout = layout;
        this.tiles = tiles;
        this.counts = counts;
    }

    /** Returns a new board, opened if its recipe has a start. It throws as a first reveal does. */
    public static BoardState create(Recipe recipe) {
        return covered(recipe, null).openedAtStart();
    }

    public static BoardState covered(Recipe recipe, @Nullable Layout layout) {
        Grid grid = recipe.grid();
        return new BoardState(recipe, grid, layout, CellBytes.filled(grid.size(), TileCodes.HIDDEN), Counts.NONE);
    }

    public static Layout parseLayout(String text) {
        TextGrid rows = TextGrid.parse(text, "layout", ".*", "* for a mine and . for a safe cell");
        return Layout.of(rows.grid(), index -> rows.code(index) == 1);
    }

    /** Returns this board with other tiles, and what they add up to. */
    public BoardState showing(CellBytes otherTiles, Counts otherCounts) {
        return new BoardState(recipe, grid, layout, otherTiles, otherCounts);
    }

    public BoardState withRecipe(Recipe sameSize) {
        return new BoardState(sameSize, grid, layout, tiles, counts);
    }

    public BoardState covered() {
        return covered(recipe, layout);
    }

    BoardState openedAtStart() {
        return openedAtStart(Observer.NOBODY);
    }

    /** The opening raises no event, but it has a cost. */
    BoardState openedAtStart(Observer payer) {
        Observer deaf = new Observer() {
            @Override
            public void worked(long units) {
                payer.worked(units);
            }
        };
        return recipe.start().map(start -> reveal(start, deaf)).orElse(this);
    }

    /** Makes the move of an input that has a cell. */
    BoardState play(Input move, Observer observer) {
        return switch (move.action()) {
            case REVEAL -> reveal(move.target(), observer);
            case FLAG -> toggleFlag(move.target(), observer);
            case CHORD -> chord(move.target(), observer);
            case FLAG_AROUND -> flagAround(move.target(), observer);
            default -> throw new IllegalArgumentException(Words.of(move.action()) + " is not a move");
        };
    }

    public BoardState reveal(Cell cell, Observer observer) {
        int index = grid.index(cell);
        if (isOver() || !TileCodes.canOpen(tiles.get(index))) {
            return this;
        }
        Flood flood = new Flood(
                layout != null
                        ? this
                        : new BoardState(recipe, grid, MineLayer.lay(recipe, index, observer), tiles, counts));
        flood.choose(index);
        return flood.finish(observer);
    }

    public BoardState chord(Cell cell, Observer observer) {
        int index = grid.index(cell);
        if (isOver() || !TileCodes.isNumber(tiles.get(index))) {
            return this;
        }
        int[] around = new int[Grid.MAX_NEIGHBORS];
        int neighbors = grid.neighbors(index, around);
        int accountedFor = 0;
        boolean anyToOpen = false;
        for (int i = 0; i < neighbors; i++) {
            int tile = tiles.get(around[i]);
            accountedFor += tile == TileCodes.FLAG || tile == TileCodes.TRIGGERED_MINE ? 1 : 0;
            anyToOpen |= TileCodes.canOpen(tile);
        }
        if (accountedFor != tiles.get(index) || !anyToOpen) {
            return this;
        }
        Flood flood = new Flood(this);
        for (int i = 0; i < neighbors; i++) {
            flood.choose(around[i]);
        }
        return flood.finish(observer);
    }

    public BoardState toggleFlag(Cell cell, Observer observer) {
        int index = grid.index(cell);
        int old = tiles.get(index);
        if (isOver() || TileCodes.isRevealed(old)) {
            return this;
        }
        Tile mark = old == TileCodes.HIDDEN
                ? Tile.FLAG
                : old == TileCodes.FLAG && recipe.questionMarks() ? Tile.QUESTION : Tile.HIDDEN;
        observer.markChanged(cell, mark);
        int moreFlags = (mark == Tile.FLAG ? 1 : 0) - (old == TileCodes.FLAG ? 1 : 0);
        return showing(tiles.with(index, mark.ordinal()), counts.plus(0, moreFlags, 0));
    }

    public BoardState flagAround(Cell cell, Observer observer) {
        int index = grid.index(cell);
        if (isOver()) {
            return this;
        }
        CellBytes.Editor edited = tiles.edit();
        Flagger flagger = new Flagger(grid, edited, observer);
        flagger.flagAround(index);
        return flagger.count() == 0 ? this : showing(edited.finish(), counts.plus(0, flagger.count(), 0));
    }

    public PlayerView view() {
        CellBytes shown = tiles; // The view must not capture this board, which knows the mines.
        return PlayerView.backedBy(
                grid.width(), grid.height(), recipe.mineCount(), index -> TileCodes.tile(shown.get(index)));
    }

    public Status status() {
        if (livesLeft() == 0) {
            return Status.LOST;
        }
        return !isOpened() ? Status.READY : hiddenSafeCells() == 0 ? Status.WON : Status.PLAYING;
    }

    public boolean isOver() {
        return livesLeft() == 0 || hiddenSafeCells() == 0;
    }

    /** Returns whether any cell is revealed, be it a mine. */
    public boolean isOpened() {
        return counts.revealed() > 0 || counts.hits() > 0;
    }

    public int livesLeft() {
        return recipe.lives() - counts.hits();
    }

    /** A mine that the player survived counts as found. */
    public int minesLeft() {
        return recipe.mineCount() - counts.flags() - Math.min(counts.hits(), recipe.lives() - 1);
    }

    public int hiddenSafeCells() {
        return grid.size() - recipe.mineCount() - counts.revealed();
    }

    public Recipe recipe() {
        return recipe;
    }

    public Grid grid() {
        return grid;
    }

    public CellBytes tiles() {
        return tiles;
    }

    public Counts counts() {
        return counts;
    }

    public boolean isLaid() {
        return layout != null;
    }

    public Optional<Layout> layout() {
        return Optional.ofNullable(layout);
    }

    public Layout laidLayout() {
        if (layout == null) {
            throw new IllegalStateException("the mines are not laid yet; reveal a cell first");
        }
        return layout;
    }

    public boolean isMine(int index) {
        return layout != null && layout.isMine(index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardState that
                && recipe.equals(that.recipe)
                && Objects.equals(layout, that.layout)
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(recipe, layout, tiles);
    }
}
