package dev.subsoil.mines.format;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns recorded mouse buttons into moves, as the classic game does, and plays them until the board is decided. */
final class MousePlayer {
    /** Bounds memory; a long expert game has a few hundred. */
    private static final int MOST_CLICKS = 200_000;

    enum Button {
        LEFT,
        RIGHT,
        MIDDLE
    }

    private final Board start;
    private final MinesweeperGame game;
    private final int cellPixels;
    private final String format;
    private final List<MinesInput> inputs = new ArrayList<>();
    private final Set<Button> held = EnumSet.noneOf(Button.class);

    private long now = Long.MIN_VALUE;
    private long lastInputAt;
    private @Nullable Cell pointer;

    /** The next release of the left or right button is a chord. */
    private boolean chording;

    /** The left button is still down from a chord, so releasing it does nothing. */
    private boolean leftSpent;

    /** The right button went down on no covered cell: it is a click only if no chord follows. */
    private boolean rightIdle;

    private int leftClicks;
    private int rightClicks;
    private int chords;

    MousePlayer(Board start, int cellPixels, String format) {
        this.start = start;
        this.game = MinesweeperGame.of(start);
        this.cellPixels = cellPixels;
        this.format = format;
    }

    /** Sets the time and place of the next button. A clock that steps back is taken to stand still. */
    void moveTo(long millis, long x, long y) {
        now = Math.max(now, millis);
        boolean onBoard = x >= 0 && y >= 0 && x / cellPixels < start.width() && y / cellPixels < start.height();
        pointer = onBoard ? Cell.of((int) (x / cellPixels), (int) (y / cellPixels)) : null;
    }

    void press(Button button) {
        if (isOver()) {
            return;
        }
        held.add(button);
        if (button == Button.MIDDLE) {
            return;
        }
        if (held.contains(Button.LEFT) && held.contains(Button.RIGHT)) {
            chording = true;
        } else if (button == Button.LEFT) {
            leftSpent = false;
        } else if (pointer != null && !game.board().isRevealed(pointer)) {
            flag();
        } else {
            rightIdle = true;
        }
    }

    void pressLeftWithShift() {
        press(Button.LEFT);
        chording = true;
    }

    void pressBoth() {
        held.add(Button.RIGHT);
        press(Button.LEFT);
    }

    void release(Button button) {
        held.remove(button);
        if (isOver()) {
            return;
        }
        if (button == Button.MIDDLE) {
            chord();
        } else if (chording) {
            chording = false;
            rightIdle = false;
            leftSpent = held.contains(Button.LEFT);
            chord();
        } else if (button == Button.RIGHT) {
            rightClicks += rightIdle ? 1 : 0;
            rightIdle = false;
        } else if (leftSpent) {
            leftSpent = false;
        } else {
            leftClicks++;
            play(MinesInput::reveal);
        }
    }

    void toggle(Button button) {
        if (held.contains(button)) {
            release(button);
        } else {
            press(button);
        }
    }

    void flag() {
        if (!isOver()) {
            rightClicks++;
            play(MinesInput::toggleFlag);
        }
    }

    private void chord() {
        chords++;
        play(MinesInput::chord);
    }

    private void play(Function<Cell, MinesInput> action) {
        if (pointer == null) {
            return;
        }
        long waited = game.status() == BoardStatus.READY ? 0 : now - lastInputAt;
        if (inputs.size() == MOST_CLICKS) {
            throw new InvalidDataException(format, "the replay is over the limit of 200,000 clicks");
        } else if (game.elapsedMillis() + waited > MinesInput.MAX_MILLIS) {
            throw new InvalidDataException(format, "the replay is over the limit of 24 hours of play");
        }
        MinesInput input = action.apply(pointer).after(waited);
        game.step(input);
        inputs.add(input);
        lastInputAt = now;
    }

    boolean isOver() {
        return game.status().isOver();
    }

    MouseReplay finish(Claims claims) {
        return new MouseReplay(
                start, inputs, game.snapshot(), new MouseReplay.Clicks(leftClicks, rightClicks, chords), claims);
    }
}
