package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import java.util.List;
import java.util.function.LongSupplier;

/** What {@code .ci/side-by-side} times in this build and in the last release, so it uses only names that both have. */
public final class BoardWorkloads {
    private static final Cell CORNER = Cell.of(0, 0);

    private long seed;

    private BoardWorkloads() {}

    /** Returns a work by its name, which is all that decides it. */
    public static LongSupplier named(String work, String game) {
        BoardWorkloads boards = new BoardWorkloads();
        Board empty = Board.of(200, 200, List.of(Cell.of(199, 199)));
        return switch (work) {
            case "lay" ->
                () -> Board.create(boards.next()).reveal(CORNER).board().hiddenSafeCells();
            case "flood" -> () -> empty.reveal(CORNER).events().size();
            case "clear" -> () -> clear(Board.create(boards.next()));
            case "play" -> () -> play(MinesweeperGame.create(boards.next()));
            case "save", "load" -> store(work, boards.next());
            default ->
                throw new IllegalArgumentException(
                        work + " is no work of " + game + "; use lay, flood, clear, play, save or load");
        };
    }

    private BoardConfig next() {
        return BoardConfig.expert().withSeed(seed++);
    }

    private static LongSupplier store(String work, BoardConfig config) {
        MinesweeperGame game = MinesweeperGame.create(config);
        play(game);
        String save = MinesJson.write(game.snapshot());
        return work.equals("save")
                ? () -> MinesJson.write(game.snapshot()).length()
                : () -> MinesJson.readSnapshot(save).board().width();
    }

    private static long clear(Board start) {
        Board board = start;
        for (int index = 0; index < board.width() * board.height(); index++) {
            Cell cell = Cell.of(index % board.width(), index / board.width());
            if (!board.isMine(cell) && !board.isRevealed(cell)) {
                board = board.reveal(cell).board();
            }
        }
        return board.hiddenSafeCells();
    }

    /** Flags every mine and reveals the rest, draining and drawing as a host would. */
    private static long play(MinesweeperGame game) {
        long seen = 0;
        int width = game.board().width();
        for (int index = 0; !game.status().isOver(); index++) {
            Cell cell = Cell.of(index % width, index / width);
            if (!game.board().isRevealed(cell)) {
                game.tick(0.2, game.board().isMine(cell) ? MinesInput.toggleFlag(cell) : MinesInput.reveal(cell));
                seen += game.drain().size() + game.view().tile(cell).number();
            }
        }
        return seen;
    }
}
