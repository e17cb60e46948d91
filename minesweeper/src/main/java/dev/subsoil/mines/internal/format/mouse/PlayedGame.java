package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesInput.Action;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The board of a replay that is being read, with its timer and the moves so far. */
public final class PlayedGame {
    private final Board start;
    private final String format;
    private final List<MinesInput> inputs = new ArrayList<>();
    private final ClickTally tally = new ClickTally();

    /** The inputs that took a flag straight off, with question marks turned off. */
    private final BitSet unflaggedWithoutMark = new BitSet();

    private Board board;
    private boolean marksWereEverOn;
    private long millis;

    PlayedGame(Board start, String format) {
        this.start = start;
        this.format = format;
        this.board = start;
        this.marksWereEverOn = start.config().questionMarks();
    }

    Board board() {
        return board;
    }

    /** Returns the timer at the last move. */
    public long millis() {
        return millis;
    }

    public ClickTally tally() {
        return tally;
    }

    void toggleQuestionMarks() {
        board = board.withQuestionMarks(!board.config().questionMarks());
        marksWereEverOn = true;
    }

    /** Plays a click at a time on the timer, and returns whether it changed the board. With no cell, only counts it. */
    boolean click(Action action, @Nullable Cell cell, long timer) {
        if (cell == null) {
            tally.addIdle(action, board);
            return false;
        }
        // A clock that steps back is taken to stand still.
        long now = board.status() == BoardStatus.READY ? 0 : Math.max(millis, timer);
        FileLimits.requireRoomForClick(inputs.size(), format);
        if (now > MinesInput.MAX_MILLIS) {
            throw new InvalidDataException(format, "the replay is over the limit of 24 hours of play");
        }
        Board before = board;
        inputs.add(play(action, cell).after(now - millis));
        millis = now;
        tally.add(action, cell, before, board);
        return action == Action.FLAG ? !before.isRevealed(cell) : board.hiddenSafeCells() < before.hiddenSafeCells();
    }

    private MinesInput play(Action action, Cell cell) {
        if (action == Action.REVEAL) {
            board = board.reveal(cell).board();
            return MinesInput.reveal(cell);
        } else if (action == Action.CHORD) {
            board = board.chord(cell).board();
            return MinesInput.chord(cell);
        }
        unflaggedWithoutMark.set(
                inputs.size(), board.isFlagged(cell) && !board.config().questionMarks());
        board = board.toggleFlag(cell).board();
        return MinesInput.toggleFlag(cell);
    }

    public Board start() {
        return start.withQuestionMarks(marksWereEverOn);
    }

    public Board end() {
        return board.withQuestionMarks(marksWereEverOn);
    }

    /**
     * Our game cannot switch question marks in mid-play. So a game that ever had them has them throughout, and a flag
     * that came off while they were off takes a second move, which clears its mark.
     */
    public List<MinesInput> inputs() {
        List<MinesInput> moves = new ArrayList<>(inputs.size());
        for (int i = 0; i < inputs.size(); i++) {
            moves.add(inputs.get(i));
            if (marksWereEverOn && unflaggedWithoutMark.get(i)) {
                moves.add(inputs.get(i).after(0));
            }
        }
        return List.copyOf(moves);
    }
}
