package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.StoredTiles;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A board at one moment, and its moves. Immutable. A move that does nothing returns the very same object. */
public final class BoardState {
    private final BoardConfig config;
    private final OptionalLong drawnSeed;
    private final Grid grid;
    private final @Nullable Layout layout;
    private final CellBytes tiles;
    private final Counts counts;

    private BoardState(
            BoardConfig config,
            OptionalLong drawnSeed,
            Grid grid,
            @Nullable Layout layout,
            CellBytes tiles,
            Counts counts) {
        this.config = config;
        this.drawnSeed = drawnSeed;
        this.grid = grid;
        this.layout = layout;
        this.tiles = tiles;
        this.counts = counts;
    }

    /** Returns a new board, opened if its config has a start. It throws as a first reveal does. */
    public static BoardState create(BoardConfig config) {
        return covered(config, Seeds.drawFor(config), null).openedAtStart();
    }

    /** Returns a covered board. It needs a layout, a drawn seed or a config with a seed. */
    public static BoardState covered(BoardConfig config, OptionalLong drawnSeed, @Nullable Layout layout) {
        Grid grid = new Grid(config.geometry());
        return new BoardState(config, drawnSeed, grid, layout, StoredTiles.covered(grid), Counts.NONE);
    }

    /** Returns this board with other tiles, and what they add up to. */
    public BoardState showing(CellBytes otherTiles, Counts otherCounts) {
        return new BoardState(config, drawnSeed, grid, layout, otherTiles, otherCounts);
    }

    /** The config must have the same cells, and they must touch alike if any is revealed. */
    public BoardState withConfig(BoardConfig other) {
        boolean needsSeed = !isLaid() && !drawnSeed.isPresent();
        OptionalLong seed = needsSeed || other.seed().isPresent() ? Seeds.drawFor(other) : drawnSeed;
        Grid otherGrid = new Grid(other.geometry());
        return new BoardState(
                other, seed, otherGrid, layout == null ? null : SuppliedLayouts.on(otherGrid, layout), tiles, counts);
    }

    BoardState withSeeds(OptionalLong configSeed, OptionalLong otherDrawnSeed) {
        return new BoardState(config.withSeed(configSeed), otherDrawnSeed, grid, layout, tiles, counts);
    }

    public BoardState covered() {
        return showing(StoredTiles.covered(grid), Counts.NONE);
    }

    BoardState openedAtStart() {
        return openedAtStart(Report.UNHEARD);
    }

    /** The opening raises no event, but it has a cost. */
    BoardState openedAtStart(Report payer) {
        Report deaf = new Report() {
            @Override
            public void add(MinesEvent event) {}

            @Override
            public void worked(long units) {
                payer.worked(units);
            }
        };
        return config.start().map(start -> reveal(start, Guessing.LUCK, deaf)).orElse(this);
    }

    /**
     * Makes the move of an input that has a cell.
     *
     * @param guessing the config's for a new move, and luck for one that is made again
     */
    BoardState play(MinesInput move, Guessing guessing, Report report) {
        Cell cell = move.cell().get();
        return switch (move.action()) {
            case REVEAL -> reveal(cell, guessing, report);
            case FLAG -> toggleFlag(cell, report);
            case CHORD -> chord(cell, guessing, report);
            case FLAG_AROUND -> flagAround(cell, report);
            default -> throw new IllegalArgumentException(Words.of(move.action()) + " is not a move");
        };
    }

    public BoardState reveal(Cell cell, Guessing guessing, Report report) {
        int index = grid.index(cell);
        if (isOver() || !TileCodes.canOpen(tiles.get(index))) {
            return this;
        }
        BoardState laid =
                layout != null ? this : laidAs(MineLayer.lay(config, seed().getAsLong(), grid, index, report));
        Flood flood = new Flood(guessing == Guessing.LUCK ? laid : laid.fatedFor(new int[] {index}, 1, report));
        flood.choose(index);
        return flood.finish(report);
    }

    private BoardState fatedFor(int[] chosen, int count, Report report) {
        int[] cells = Arrays.stream(chosen, 0, count)
                .filter(index -> TileCodes.canOpen(tiles.get(index)))
                .toArray();
        return laidAs(Fate.layoutFor(this, cells, report));
    }

    private BoardState laidAs(Layout other) {
        return new BoardState(config, drawnSeed, grid, other, tiles, counts);
    }

    public BoardState chord(Cell cell, Guessing guessing, Report report) {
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
        Flood flood = new Flood(guessing == Guessing.LUCK ? this : fatedFor(around, neighbors, report));
        for (int i = 0; i < neighbors; i++) {
            flood.choose(around[i]);
        }
        return flood.finish(report);
    }

    public BoardState toggleFlag(Cell cell, Report report) {
        int index = grid.index(cell);
        int old = tiles.get(index);
        if (isOver() || TileCodes.isRevealed(old) || old == TileCodes.HOLE) {
            return this;
        }
        Tile mark = old == TileCodes.HIDDEN
                ? Tile.FLAG
                : old == TileCodes.FLAG && config.questionMarks() ? Tile.QUESTION : Tile.HIDDEN;
        report.add(new MinesEvent.MarkChanged(cell, mark));
        int moreFlags = (mark == Tile.FLAG ? 1 : 0) - (old == TileCodes.FLAG ? 1 : 0);
        return showing(tiles.with(index, mark.ordinal()), counts.plus(0, moreFlags, 0));
    }

    public BoardState flagAround(Cell cell, Report report) {
        int index = grid.index(cell);
        if (isOver()) {
            return this;
        }
        CellBytes.Editor edited = tiles.edit();
        Flagger flagger = new Flagger(grid, edited, report);
        flagger.flagAround(index);
        return flagger.count() == 0 ? this : showing(edited.finish(), counts.plus(0, flagger.count(), 0));
    }

    public PlayerView view() {
        return StoredTiles.view(grid, config.mineCount(), tiles);
    }

    public BoardStatus status() {
        if (livesLeft() == 0) {
            return BoardStatus.LOST;
        }
        return !isOpened() ? BoardStatus.READY : hiddenSafeCells() == 0 ? BoardStatus.WON : BoardStatus.PLAYING;
    }

    public boolean isOver() {
        return livesLeft() == 0 || hiddenSafeCells() == 0;
    }

    /** Returns whether any cell is revealed, be it a mine. */
    public boolean isOpened() {
        return counts.revealed() > 0 || counts.hits() > 0;
    }

    public int livesLeft() {
        return config.lives() - counts.hits();
    }

    /** A mine that the player survived counts as found. */
    public int minesLeft() {
        return config.mineCount() - counts.flags() - Math.min(counts.hits(), config.lives() - 1);
    }

    public int hiddenSafeCells() {
        return grid.cellCount() - config.mineCount() - counts.revealed();
    }

    public BoardConfig config() {
        return config;
    }

    /** Returns the seed that was drawn for this board because its config has none. */
    public OptionalLong drawnSeed() {
        return drawnSeed;
    }

    /** Only a supplied layout can be without a seed. */
    public OptionalLong seed() {
        return drawnSeed.isPresent() ? drawnSeed : config.seed();
    }

    /** Returns whether this is a board as its config makes it, and not one that a host has supplied or played on. */
    boolean isAsDealt() {
        return seed().isPresent()
                && isLaid() == config.start().isPresent()
                && tiles.equals(covered().openedAtStart().tiles);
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
                && config.equals(that.config)
                && drawnSeed.equals(that.drawnSeed)
                && Objects.equals(layout, that.layout)
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return Objects.hash(config, drawnSeed, layout, tiles);
    }
}
