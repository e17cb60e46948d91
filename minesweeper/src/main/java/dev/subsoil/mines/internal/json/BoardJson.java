package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.rules.BoardState;
import dev.subsoil.mines.internal.rules.Counts;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.SuppliedLayouts;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The JSON of a board by itself. A game's save holds its layout and tiles in the same way. */
public final class BoardJson {
    public static final Shape<BoardState> FILE = new FileFormat<>(
            "subsoil-mines-board",
            List.of(),
            Edition.NEWEST,
            board -> board.config().rules(),
            Shape.of(BoardJson::read, BoardJson::write));

    private BoardJson() {}

    private static BoardState read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        BoardConfig config = fields.get("config", ConfigJson.WHOLE);
        return fields.end(read(fields, "view", config, at)).orElseGet(() -> standIn());
    }

    /** Stands in for a board that was refused. */
    static BoardState standIn() {
        return BoardState.create(BoardConfig.defaults().withSeed(0));
    }

    private static void write(BoardState board, Output out) {
        write(board, "view", out.beginObject().put("config", ConfigJson.WHOLE, board.config()));
        out.end();
    }

    static void write(BoardState board, String tilesKey, Output out) {
        board.drawnSeed().ifPresent(seed -> out.put("seed", seed));
        if (board.isLaid()) {
            out.put("layout", RowsJson.of(board.laidLayout().toString()));
        }
        out.put(tilesKey, RowsJson.of(board.view().toText()));
    }

    /** Reads {@code seed}, {@code layout} and some tiles. There is no board if anything in the document is wrong so far. */
    static Optional<BoardState> read(Fields fields, String tilesKey, BoardConfig config, Place at) {
        Optional<String> layoutRows = fields.find("layout", Shapes.TEXT);
        String tileRows = fields.get(tilesKey, Shapes.TEXT);
        OptionalLong seed =
                fields.find("seed", Shapes.LONG).map(OptionalLong::of).orElseGet(OptionalLong::empty);
        if (seed.isPresent() && config.seed().isPresent()) {
            at.key("seed").problem("it contradicts the config, which has a seed of its own");
        } else if (!seed.isPresent()
                && !config.seed().isPresent()
                && !layoutRows.isPresent()
                && at.problemsSoFar().isEmpty()) {
            at.key("seed").problem("is missing; a board needs one unless it has a layout or its config has a seed");
        }
        if (!at.isClean()) {
            return Optional.empty();
        }
        Grid grid = new Grid(config.geometry());
        Optional<Layout> layout = layoutRows.flatMap(rows -> readLayout(rows, config, grid, at.key("layout")));
        Place tilesAt = at.key(tilesKey);
        return RowsJson.read(tileRows, tilesAt, text -> PlayerView.parse(text, 0))
                .filter(view -> RowsJson.checkSize(new Grid(view.width(), view.height()), grid, tilesAt))
                .filter(view -> at.problemsSoFar().isEmpty())
                .flatMap(view -> assemble(BoardState.covered(config, seed, layout.orElse(null)), view, tilesAt));
    }

    private static Optional<Layout> readLayout(String rows, BoardConfig config, Grid grid, Place at) {
        Optional<Layout> layout = RowsJson.read(rows, at, SuppliedLayouts::parse)
                .filter(found -> RowsJson.checkSize(found.grid(), grid, at));
        if (layout.isPresent() && layout.get().mineCount() != config.mineCount()) {
            at.problem("it has " + layout.get().mineCount() + " mines, but the config has " + config.mineCount());
        }
        if (layout.isPresent() && !SuppliedLayouts.haveSameCells(layout.get().grid(), grid)) {
            at.problem("its holes contradict the config's shape");
        }
        return layout.map(found -> SuppliedLayouts.on(grid, found));
    }

    private static Optional<BoardState> assemble(BoardState covered, PlayerView view, Place at) {
        Grid grid = covered.grid();
        Layout layout = covered.layout().orElse(null);
        byte[] tiles = new byte[grid.size()];
        int[] counts = new int[Tile.values().length];
        for (int index = 0; index < tiles.length; index++) {
            tiles[index] =
                    (byte) view.tile(index % grid.width(), index / grid.width()).ordinal();
            counts[tiles[index]]++;
        }
        Counts sums = new Counts(
                Arrays.stream(counts, 0, Tile.HIDDEN.ordinal()).sum(),
                counts[Tile.FLAG.ordinal()] + counts[Tile.WRONG_FLAG.ordinal()],
                counts[Tile.TRIGGERED_MINE.ordinal()]);
        BoardState board = covered.showing(CellBytes.copyOf(tiles), sums);
        if (board.livesLeft() < (board.hiddenSafeCells() == 0 ? 1 : 0)) {
            at.problem("a mine went off after the board was already won or lost");
            return Optional.empty();
        }
        boolean showsMines = board.livesLeft() == 0 && !board.config().hideMines();
        for (int index = 0; index < tiles.length; index++) {
            Tile tile = view.tile(index % grid.width(), index / grid.width());
            if (tile == Tile.HOLE || grid.isHole(index)) {
                if (tile != Tile.HOLE || !grid.isHole(index)) {
                    at.problem(Words.quote("" + tile.symbol()) + " at " + grid.cell(index)
                            + " contradicts the config's shape");
                    return Optional.empty();
                }
            } else if (layout == null ? !tile.isCovered() : !canShow(tile, layout, index, showsMines)) {
                at.problem(Words.quote("" + tile.symbol()) + " at " + grid.cell(index) + " contradicts "
                        + (layout == null ? "a board whose mines are not laid" : "the layout"));
                return Optional.empty();
            }
        }
        return Optional.of(board);
    }

    private static boolean canShow(Tile tile, Layout layout, int index, boolean showsMines) {
        boolean mine = layout.isMine(index);
        return switch (tile) {
            case HIDDEN, QUESTION -> !(showsMines && mine);
            case FLAG -> !showsMines || mine;
            case MINE -> showsMines && mine;
            case TRIGGERED_MINE -> mine;
            case WRONG_FLAG -> showsMines && !mine;
            default -> !mine && tile.number() == layout.adjacentMines(index);
        };
    }
}
