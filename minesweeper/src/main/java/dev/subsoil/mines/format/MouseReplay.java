package dev.subsoil.mines.format;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import java.util.ArrayList;
import java.util.List;

/** A game that another program recorded as mouse events, played out on our board. Immutable. */
public final class MouseReplay implements MinesFile {
    /** Recorders stamp events to the hundredth of a second, and some read their timer a moment apart. */
    private static final int TIME_TOLERANCE_MILLIS = 10;

    /**
     * The clicks up to the end of the game, those that did nothing included.
     *
     * @param left releases of the left button alone
     * @param right presses of the right button, unless they only began a chord
     * @param chords releases of both buttons, of the middle one, or of the left with Shift
     */
    public record Clicks(int left, int right, int chords) {
        /** Returns all three kinds added up. */
        public int total() {
            return left + right + chords;
        }
    }

    private final Board start;
    private final List<MinesInput> inputs;
    private final MinesSnapshot end;
    private final Clicks clicks;
    private final Claims claims;

    MouseReplay(Board start, List<MinesInput> inputs, MinesSnapshot end, Clicks clicks, Claims claims) {
        this.start = start;
        this.inputs = List.copyOf(inputs);
        this.end = end;
        this.clicks = clicks;
        this.claims = claims;
    }

    /** Returns the covered board. */
    public Board start() {
        return start;
    }

    /** Returns the moves with their times. Step them through {@code MinesweeperGame.of(start())} to watch the game. */
    public List<MinesInput> inputs() {
        return inputs;
    }

    /** Returns the board after the last move. */
    public Board end() {
        return end.board();
    }

    /** Returns the milliseconds from the first cell opened to the last move, going by the events. */
    public long millis() {
        return MinesweeperGame.from(end).elapsedMillis();
    }

    /** Returns the player's clicks. */
    public Clicks clicks() {
        return clicks;
    }

    /**
     * Returns a sentence for each claim of the file that its events do not bear out: the result, the 3BV, and the time
     * to within 10 ms. No signature is checked, and the layout is the file's own.
     */
    public List<String> falseClaims() {
        List<String> found = new ArrayList<>();
        BoardStatus status = end().status();
        if (claims.won() != null && claims.won() != (status == BoardStatus.WON)) {
            found.add("the file claims " + (claims.won() ? "a win" : "no win") + ", but its events leave the board "
                    + (status.isOver() ? Words.of(status) : "unfinished"));
        }
        if (claims.millis() != null
                && status.isOver()
                && Math.abs(claims.millis() - millis()) > TIME_TOLERANCE_MILLIS) {
            found.add("the file claims " + claims.millis() + " ms, but its events take " + millis() + " ms");
        }
        int bbbv = BoardMetrics.of(start).bbbv();
        if (claims.bbbv() != null && claims.bbbv() != bbbv) {
            found.add("the file claims a 3BV of " + claims.bbbv() + ", but its layout has " + bbbv);
        }
        return List.copyOf(found);
    }
}
