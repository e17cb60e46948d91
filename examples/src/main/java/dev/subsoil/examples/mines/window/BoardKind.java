package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.view.Tiling;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A kind of board that the menu offers. Each has a table of best times. */
public record BoardKind(
        String size, Tiling grid, boolean wrap, boolean noGuess, Guessing guessing, int lives, boolean daily) {
    private static final List<String> SIZES = List.of("beginner", "intermediate", "expert");

    /** Returns the puzzle of the day, which comes opened and needs no guess, so that all players have the same task. */
    public static BoardKind daily(String size) {
        return new BoardKind(size, Tiling.SQUARE, false, true, Guessing.LUCK, 1, true);
    }

    public static long seedOf(LocalDate day) {
        return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
    }

    /** Returns the kind of a config, whatever its seed and edition, if it is one. */
    public static Optional<BoardKind> of(BoardConfig config) {
        return SIZES.stream()
                .map(size -> config.mode().isPresent()
                        ? daily(size)
                        : new BoardKind(
                                size,
                                config.grid(),
                                config.wrap(),
                                config.noGuess(),
                                config.guessing(),
                                config.lives(),
                                false))
                .filter(kind -> kind.configLike(config)
                        .withSeed(config.seed())
                        .withRules(config.rules())
                        .equals(config))
                .findFirst();
    }

    public BoardConfig config() {
        BoardConfig board = switch (size) {
            case "beginner" -> BoardConfig.beginner();
            case "intermediate" -> BoardConfig.intermediate();
            default -> BoardConfig.expert();
        };
        if (grid == Tiling.HEX && wrap && board.height() % 2 == 1) {
            // Rows of hexagons meet only if their number is even.
            board = board.withHeight(board.height() + 1).withMines(board.mineCount() + 1);
        }
        board = board.withFirstClick(FirstClick.OPENING)
                .withGrid(grid)
                .withWrap(wrap)
                .withNoGuess(noGuess)
                .withGuessing(guessing)
                .withLives(lives);
        return daily
                ? board.withStart(Cell.of(board.width() / 2, board.height() / 2))
                        .withMode(name())
                : board;
    }

    /** A board whose first click was only safe is no easier, so it shares the table. */
    BoardConfig configLike(BoardConfig played) {
        return played.firstClick() == FirstClick.SAFE ? config().withFirstClick(FirstClick.SAFE) : config();
    }

    public String name() {
        if (daily) {
            return "daily " + size;
        }
        List<String> words = new ArrayList<>(List.of(size));
        words.addAll(grid == Tiling.HEX ? List.of("hex") : List.of());
        words.addAll(wrap ? List.of("wrapped") : List.of());
        words.addAll(noGuess ? List.of("no-guess") : List.of());
        words.addAll(guessing == Guessing.LUCK ? List.of() : List.of(Labels.word(guessing)));
        words.addAll(lives > 1 ? List.of(lives + " lives") : List.of());
        return String.join(" ", words);
    }
}
