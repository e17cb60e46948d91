package dev.subsoil.mines.internal.format.mouse;

import static dev.subsoil.mines.internal.format.mouse.PointerTrack.CLASSIC_CELL_PIXELS;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesInput.Action;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.internal.format.bytes.ClassicBoards;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Button;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Plays the last board of one of our own replays again with a mouse, under the classic rules. */
public final class Reenactment {
    private static final String NAME = "Subsoil";
    private static final String PATH = "replay";
    private static final String FORMATS = "RAWVF or EVF";

    /** A move, with the cells whose flags it set or took. */
    private record Move(long millis, Action action, Cell cell, List<Cell> flags, boolean changed) {}

    private final MinesweeperGame game;
    private final List<Move> moves = new ArrayList<>();
    private final Deque<Move> undone = new ArrayDeque<>();
    private Board start;
    private boolean paused;
    private boolean flaggedForThePlayer;

    private Reenactment(MinesweeperGame game) {
        this.game = game;
        this.start = game.board();
    }

    public static MouseGame of(Replay<MinesInput, MinesSnapshot> replay) {
        Reenactment play = new Reenactment(MinesweeperGame.from(replay.start()));
        ClassicBoards.require(play.start.geometry(), FORMATS);
        Guessing guessing = play.game.config().guessing();
        if (guessing != Guessing.LUCK) {
            throw ClassicBoards.refusal(Words.of(guessing) + " guessing, which moves the mines", FORMATS);
        }
        long givenClicks = play.game.clicks();
        for (MinesInput input : replay.inputs()) {
            givenClicks = play.step(input) ? 0 : givenClicks;
        }
        if (givenClicks > 0) {
            throw startsMidway();
        }
        return play.withMouse().finish(play.claims(replay));
    }

    /** Returns whether the step began a board. */
    private boolean step(MinesInput input) {
        Board before = game.board();
        long clicks = game.clicks();
        game.step(input);
        List<Cell> flags = new ArrayList<>();
        List<MinesEvent> events = game.drain();
        for (MinesEvent event : events) {
            if (event instanceof MinesEvent.Restarted || event instanceof MinesEvent.Retried) {
                beginBoard();
                return true;
            } else if (event instanceof MinesEvent.MarkChanged mark
                    && before.isFlagged(mark.cell()) != game.board().isFlagged(mark.cell())) {
                flags.add(mark.cell());
            }
        }
        long millis = game.elapsedMillis();
        paused |= game.isPaused() && game.status() == BoardStatus.PLAYING;
        if (game.clicks() > clicks) {
            moves.add(new Move(millis, input.action(), input.cell().get(), flags, !events.isEmpty()));
            flaggedForThePlayer |= input.action() != Action.FLAG && !flags.isEmpty();
        } else if (input.action() == Action.UNDO && !events.isEmpty()) {
            takeBack();
        } else if (input.action() == Action.REDO && !events.isEmpty() && !undone.isEmpty()) {
            Move again = undone.pop();
            moves.add(new Move(millis, again.action, again.cell, flags, true));
        }
        return false;
    }

    private void beginBoard() {
        start = game.board();
        moves.clear();
        undone.clear();
        paused = false;
        flaggedForThePlayer = false;
    }

    /** The idle clicks since the move go with it, as they might not be idle on the board before it. */
    private void takeBack() {
        while (!moves.isEmpty()) {
            Move last = moves.remove(moves.size() - 1);
            if (last.changed) {
                undone.push(last);
                return;
            }
        }
    }

    private MousePlayer withMouse() {
        Board end = game.board();
        if (!end.isLaid()) {
            throw new InvalidDataException(
                    PATH, "no cell of its last board was revealed, so it has no layout to write");
        } else if (end.config().lives() > 1 && end.lives() < end.config().lives()) {
            throw ClassicBoards.refusal("a game with lives in which a mine went off", FORMATS);
        }
        Board covered = Board.of(end.width(), end.height(), end.mines());
        MousePlayer mouse = new MousePlayer(covered, CLASSIC_CELL_PIXELS, NAME);
        if (start.status() != BoardStatus.READY) {
            click(mouse, 0, openingClick(covered), Button.LEFT);
        }
        cells().filter(index -> start.isFlagged(cell(index))).forEach(index -> {
            click(mouse, 0, cell(index), Button.RIGHT);
            flaggedForThePlayer = true;
        });
        moves.forEach(move -> play(mouse, move));
        return mouse;
    }

    /** Returns the one click that gives a board that came opened. */
    private Cell openingClick(Board covered) {
        return cells().mapToObj(this::cell)
                .filter(start::isRevealed)
                .min(Comparator.comparing(start::adjacentMines))
                .filter(first -> covered.reveal(first).board().hiddenSafeCells() == start.hiddenSafeCells())
                .orElseThrow(Reenactment::startsMidway);
    }

    private static InvalidDataException startsMidway() {
        return new InvalidDataException(
                PATH, "it starts in the middle of a board, and RAWVF and EVF hold only a game from its first click");
    }

    private IntStream cells() {
        return IntStream.range(0, start.width() * start.height());
    }

    private Cell cell(int index) {
        return Cell.of(index % start.width(), index / start.width());
    }

    private static void play(MousePlayer mouse, Move move) {
        if (move.action == Action.REVEAL) {
            click(mouse, move.millis, move.cell, Button.LEFT);
        } else if (move.action == Action.CHORD) {
            click(mouse, move.millis, move.cell, Button.LEFT, Button.RIGHT);
        } else if (move.flags.isEmpty()) {
            click(mouse, move.millis, Cell.of(-1, -1), Button.RIGHT); // It counts, and does nothing.
        }
        move.flags.forEach(cell -> click(mouse, move.millis, cell, Button.RIGHT));
    }

    private static void click(MousePlayer mouse, long millis, Cell cell, Button... buttons) {
        mouse.moveTo(millis, middle(cell.x()), middle(cell.y()));
        for (Button button : buttons) {
            mouse.press(button);
        }
        for (Button button : buttons) {
            mouse.release(button);
        }
    }

    private static long middle(int cell) {
        return (long) cell * CLASSIC_CELL_PIXELS + CLASSIC_CELL_PIXELS / 2;
    }

    private Claims claims(Replay<MinesInput, MinesSnapshot> replay) {
        BoardConfig config = game.config();
        Claims claims = new Claims(NAME);
        claims.converted = true;
        claims.vouchedFor =
                !paused && !config.minBbbv().isPresent() && !config.maxBbbv().isPresent();
        if (game.isAssisted() || replay.wasAssisted() || flaggedForThePlayer || config.lives() > 1) {
            claims.mode = Mode.CHEAT;
        } else if (replay.wasRewound() || game.isRetry() || start.isLaid()) {
            claims.mode = Mode.SEEN_BEFORE;
        } else if (config.noGuess() || config.firstClick() == FirstClick.OPENING) {
            claims.mode = Mode.VARIANT;
            claims.variant = config.noGuess() ? Claims.NO_GUESS : Claims.OPENS_AT_FIRST_CLICK;
        }
        return claims;
    }
}
