package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput.Action;
import dev.subsoil.mines.internal.format.mouse.MouseLog.Click;
import dev.subsoil.mines.internal.format.mouse.MouseLog.Event;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns recorded mouse buttons into clicks, as the classic game does, and plays them until the board is decided. */
public final class MousePlayer {
    public enum Button {
        LEFT(PointerTrack.LEFT, Event.LEFT_DOWN, Event.LEFT_UP),
        RIGHT(PointerTrack.RIGHT, Event.RIGHT_DOWN, Event.RIGHT_UP),
        MIDDLE(PointerTrack.MIDDLE, Event.MIDDLE_DOWN, Event.MIDDLE_UP);

        private final int bit;
        private final Event down;
        private final Event up;

        Button(int bit, Event down, Event up) {
            this.bit = bit;
            this.down = down;
            this.up = up;
        }
    }

    /** The ways in which a recorder's buttons can differ from the classic ones. */
    public enum Habit {
        /** A left click on an open cell is a chord. */
        LEFT_CLICK_CHORDS,
        /** After a chord that opened nothing, the left button still opens a covered cell when it comes up. */
        LEFT_OPENS_AFTER_FAILED_CHORD,
        /** The recorder leaves out presses or releases, so an event without its partner is a whole click. */
        HALF_CLICKS_COUNT
    }

    private final PlayedGame game;
    private final PointerTrack track;
    private final MouseLog log;
    private final Set<Habit> habits = EnumSet.noneOf(Habit.class);
    private final String format;
    private final int cellPixels;
    private final long widthPixels;
    private final long heightPixels;

    private long now;
    private long x = -1;
    private long y = -1;
    private int held;

    private boolean started;
    private boolean over;
    private long firstPressAt;
    private long startedAt;

    /** Until then a left release needs no press, since some recorders begin with the release that starts the timer. */
    private boolean leftSeen;

    /** The next release of the left or right button is a chord. */
    private boolean chording;

    /** The left button is still down from a chord, so releasing it does nothing. */
    private boolean leftSpent;

    private boolean lastChordFailed;

    /** The right button went down on no covered cell: it is a click only if no chord follows. */
    private boolean rightIdle;

    public MousePlayer(Board start, int cellPixels, String format) {
        this.game = new PlayedGame(start, format);
        this.track = new PointerTrack(cellPixels);
        this.format = format;
        this.cellPixels = cellPixels;
        this.widthPixels = (long) start.width() * cellPixels;
        this.heightPixels = (long) start.height() * cellPixels;
        this.log = new MouseLog(widthPixels, heightPixels);
    }

    public void adopt(Habit habit) {
        habits.add(habit);
        log.spellOutClicks();
    }

    /** Moves the pointer, and so sets the time and place of the next button. */
    public void moveTo(long millis, long newX, long newY) {
        if (!over) {
            now = millis;
            x = newX;
            y = newY;
            log.add(Event.MOVE, now, x, y);
            trace();
        }
    }

    public void press(Button button) {
        boolean repeated = isHeld(button) && !habits.contains(Habit.HALF_CLICKS_COUNT);
        if (over || (repeated && button == Button.RIGHT)) {
            return;
        }
        note(button.down, isHeld(button));
        held |= button.bit;
        if (button == Button.LEFT) {
            leftSeen = true;
            leftSpent = false;
            firstPressAt = started ? firstPressAt : now;
        }
        if (button != Button.MIDDLE && isHeld(Button.LEFT) && isHeld(Button.RIGHT)) {
            chording = true;
        } else if (button == Button.RIGHT) {
            rightIdle = !isOnCoveredCell();
            if (!rightIdle) {
                click(Action.FLAG, cell());
            }
        }
        trace();
    }

    public void pressLeftWithShift() {
        log.spellOutClicks();
        press(Button.LEFT);
        chording = true;
    }

    public void pressBoth() {
        if (!isHeld(Button.LEFT) || isHeld(Button.RIGHT)) {
            press(Button.LEFT);
        }
        press(Button.RIGHT);
    }

    public void release(Button button) {
        if (button == Button.LEFT && !leftSeen) {
            press(button);
        }
        boolean stray = !isHeld(button) && button != Button.MIDDLE && !habits.contains(Habit.HALF_CLICKS_COUNT);
        if (over || stray) {
            return;
        }
        note(button.up, !isHeld(button));
        held &= ~button.bit;
        if (button == Button.MIDDLE) {
            chord();
        } else if (chording) {
            chording = false;
            rightIdle = false;
            leftSpent = isHeld(Button.LEFT);
            chord();
        } else if (button == Button.LEFT) {
            releaseLeftAlone();
        } else if (rightIdle) {
            rightIdle = false;
            click(Action.FLAG, null);
        }
        trace();
    }

    private void releaseLeftAlone() {
        if (leftSpent) {
            leftSpent = false;
            if (habits.contains(Habit.LEFT_OPENS_AFTER_FAILED_CHORD) && lastChordFailed && isOnCoveredCell()) {
                click(Action.REVEAL, cell());
            }
        } else if (habits.contains(Habit.LEFT_CLICK_CHORDS) && isOnBoard() && !isOnCoveredCell()) {
            chord();
        } else {
            click(Action.REVEAL, cell());
        }
    }

    /** Applies one of the mouse codes 1 to 7, which EVF and RMV share. */
    public void button(int code) {
        switch (code) {
            case 2 -> press(Button.LEFT);
            case 3 -> release(Button.LEFT);
            case 4 -> press(Button.RIGHT);
            case 5 -> release(Button.RIGHT);
            case 6 -> press(Button.MIDDLE);
            case 7 -> release(Button.MIDDLE);
            default -> {} // The pointer only moved.
        }
    }

    public void toggle(Button button) {
        if (isHeld(button)) {
            release(button);
        } else {
            press(button);
        }
    }

    /** Sets a flag under the pointer, for recorders that list the flags from before the start without their buttons. */
    public void flag() {
        if (!over) {
            note(Event.RIGHT_DOWN, held != 0);
            click(Action.FLAG, cell());
            note(Event.RIGHT_UP, false);
        }
    }

    public void toggleQuestionMarks() {
        game.toggleQuestionMarks();
    }

    private void chord() {
        lastChordFailed = !isOnBoard() || !click(Action.CHORD, cell());
    }

    private void note(Event button, boolean outOfTurn) {
        log.add(button, now, x, y);
        if (outOfTurn) {
            log.spellOutClicks();
        }
    }

    private boolean click(Action action, @Nullable Cell cell) {
        Board before = game.board();
        boolean changed = game.click(action, cell, now - startedAt);
        BoardStatus status = game.board().status();
        if (!started && status != BoardStatus.READY) {
            started = true;
            startedAt = now;
            log.startTimerAt(now);
        }
        long time = started ? Math.max(startedAt + game.millis(), cell == null ? now : Long.MIN_VALUE) : now;
        log.add(
                action == Action.FLAG ? rightClick(cell, before) : action == Action.CHORD ? Click.CHORD : Click.LEFT,
                time,
                x,
                y);
        over = status.isOver();
        return changed;
    }

    /** Written files have no question marks, so a click that only clears one is idle there. */
    private Click rightClick(@Nullable Cell cell, Board before) {
        if (cell != null && before.isFlagged(cell) && before.config().questionMarks()) {
            log.spellOutClicks();
        }
        boolean idle = isOnCoveredCell() && game.board().minesLeft() == before.minesLeft();
        return idle ? Click.IDLE : Click.RIGHT;
    }

    private void trace() {
        if (started) {
            track.sample(now - startedAt, x, y, held);
            if (isOnBoard()) {
                track.walkTo((double) x, (double) y);
            }
        }
    }

    private boolean isHeld(Button button) {
        return (held & button.bit) != 0;
    }

    private boolean isOnBoard() {
        return x >= 0 && y >= 0 && x < widthPixels && y < heightPixels;
    }

    private boolean isOnCoveredCell() {
        Cell cell = cell();
        return cell != null && !game.board().isRevealed(cell);
    }

    private @Nullable Cell cell() {
        return isOnBoard() ? Cell.of((int) (x / cellPixels), (int) (y / cellPixels)) : null;
    }

    public boolean isOver() {
        return over;
    }

    /** Returns the game's time as it would be on a timer that starts when the first click goes down. */
    public long millisFromPress() {
        return game.millis() + Math.max(0, startedAt - firstPressAt);
    }

    public MouseGame finish(Claims claims) {
        return new MouseGame(format, game, track, log, cellPixels, claims);
    }
}
