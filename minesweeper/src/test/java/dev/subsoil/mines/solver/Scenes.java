package dev.subsoil.mines.solver;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Positions for the solver's tests and benchmarks. */
public final class Scenes {
    private Scenes() {}

    /** Returns the lines of {@code positions.jsonl}, whose odds come from an exact count and from ms-toollib. */
    public static List<JsonNode> referencePositions() {
        return lines("positions.jsonl");
    }

    static List<JsonNode> lines(String resource) {
        try (InputStream in = Scenes.class.getResourceAsStream(resource)) {
            return new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String rows(JsonNode line) {
        StringJoiner rows = new StringJoiner("\n");
        line.get("rows").forEach(row -> rows.add(row.asText()));
        return rows.toString();
    }

    public static PlayerView view(JsonNode position) {
        return PlayerView.parse(rows(position), position.get("mines").asInt());
    }

    /** Returns a board with its mines laid and nothing revealed; the top left cell is safe. */
    public static Board laid(int width, int height, int mines, long seed) {
        BoardConfig config = BoardConfig.of(width, height, mines).withSeed(seed);
        return Board.create(config).reveal(Cell.of(0, 0)).board().covered();
    }

    /** Returns the positions with no safe cell that some games meet, when each guess is the safest that is no mine. */
    public static List<PlayerView> guessesInPlay(int width, int height, int mines, int games) {
        List<PlayerView> stuck = new ArrayList<>();
        for (int seed = 0; seed < games; seed++) {
            Board board = laid(width, height, mines, seed).reveal(Cell.of(0, 0)).board();
            while (board.status() == BoardStatus.PLAYING) {
                Probabilities odds = Solver.probabilities(board.view());
                Collection<Cell> moves = odds.safeCells();
                if (moves.isEmpty()) {
                    stuck.add(board.view());
                    moves = List.of(luckiestGuess(board.view(), Set.copyOf(board.mines()), odds));
                }
                for (Cell cell : moves) {
                    board = board.reveal(cell).board();
                }
            }
        }
        return stuck;
    }

    /** Does the same on any board, with mines as dense as expert's. */
    public static List<PlayerView> guessesInPlay(Geometry board, int games) {
        List<PlayerView> stuck = new ArrayList<>();
        for (int seed = 0; seed < games; seed++) {
            Set<Cell> mines = scattered(board, board.cellCount() * 99 / 480, new Random(seed));
            PlayerView cleared = showing(board, mines, cell -> true);
            Set<Cell> open = new HashSet<>(Set.of(Cell.of(0, 0)));
            while (open.size() + mines.size() < board.cellCount()) {
                PlayerView view = PlayerView.of(
                        board, mines.size(), cell -> open.contains(cell) ? cleared.tile(cell) : Tile.HIDDEN);
                Probabilities odds = Solver.probabilities(view);
                if (!open.addAll(odds.safeCells())) {
                    stuck.add(view);
                    open.add(luckiestGuess(view, mines, odds));
                }
            }
        }
        return stuck;
    }

    private static Cell luckiestGuess(PlayerView view, Collection<Cell> mines, Probabilities odds) {
        return cells(view).stream()
                .filter(cell -> odds.at(cell) > 0 && !mines.contains(cell))
                .min(Comparator.comparingDouble(odds::at))
                .orElseThrow();
    }

    /** Shows the numbers of the safe cells that pass a test, with no flood. */
    static PlayerView showing(Board board, Predicate<Cell> shown) {
        return PlayerView.of(
                board.width(),
                board.height(),
                board.mineCount(),
                cell -> !board.isMine(cell) && shown.test(cell)
                        ? Tile.ofNumber(board.adjacentMines(cell))
                        : Tile.HIDDEN);
    }

    /** Does the same for mines on any board. */
    public static PlayerView showing(Geometry board, Set<Cell> mines, Predicate<Cell> shown) {
        return PlayerView.of(board, mines.size(), cell -> {
            if (mines.contains(cell) || !shown.test(cell)) {
                return Tile.HIDDEN;
            }
            return Tile.ofNumber((int) Geometries.around(board, cell).stream()
                    .filter(mines::contains)
                    .count());
        });
    }

    /** Returns mines at random, none of them on the first cell. */
    public static Set<Cell> scattered(Geometry board, int count, Random random) {
        List<Cell> cells = new ArrayList<>(board.cells().subList(1, board.cellCount()));
        Collections.shuffle(cells, random);
        return new TreeSet<>(cells.subList(0, count));
    }

    /** Returns a position with random mines and a random part of its numbers shown. */
    public static PlayerView partlyShown(Geometry board, Random random) {
        Set<Cell> mines = scattered(board, 1 + random.nextInt(board.cellCount() / 2), random);
        double share = 0.2 + 0.5 * random.nextDouble();
        return showing(board, mines, cell -> random.nextDouble() < share);
    }

    /** Changes a position's total, a number, both or neither, so that it may fit no layout. */
    static PlayerView tampered(PlayerView view, Random random) {
        Cell changed = Cell.of(random.nextInt(view.width()), random.nextInt(view.height()));
        Tile tile = random.nextBoolean() ? Tile.ofNumber(random.nextInt(4)) : view.tile(changed);
        int total = view.totalMines() + random.nextInt(3) - 1;
        return PlayerView.of(view.geometry(), total, cell -> cell.equals(changed) ? tile : view.tile(cell));
    }

    /** Returns a position of up to 20 cells with a random part of its numbers shown. */
    static PlayerView small(Random random) {
        int width = 1 + random.nextInt(6);
        int height = 2 + random.nextInt(20 / width - 1);
        Board board = laid(width, height, 1 + random.nextInt(width * height / 2), random.nextLong());
        double share = 0.2 + 0.5 * random.nextDouble();
        return showing(board, cell -> random.nextDouble() < share);
    }

    /** Shows every other cell of every other row, which ties the whole board into one knot. */
    public static PlayerView lattice(Board board) {
        return showing(board, cell -> cell.x() % 2 == 1 && cell.y() % 2 == 1);
    }

    static List<Cell> cells(PlayerView view) {
        return view.geometry().cells();
    }

    static PlayerView flagged(PlayerView view, Collection<Cell> flags) {
        return PlayerView.of(
                view.geometry(), view.totalMines(), cell -> flags.contains(cell) ? Tile.FLAG : view.tile(cell));
    }
}
