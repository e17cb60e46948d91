package dev.subsoil.mines.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalDouble;

/** A game that another program recorded as mouse events, played out on our board. Immutable. */
public final class MouseReplay implements MinesFile {
    /**
     * The clicks up to the end of the game, by kind.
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

    /**
     * The mouse at one moment. Its place is in cells, so (0.5, 0.5) is the middle of the top left cell, and it can lie
     * off the board.
     *
     * @param x cells from the board's left edge
     * @param y cells from the board's top edge
     * @param left whether the left button is down
     * @param right whether the right button is down
     * @param middle whether the middle button is down
     */
    public record Pointer(double x, double y, boolean left, boolean right, boolean middle) {}

    /** How the file says that its game was set up. Later releases may add modes. */
    public enum Mode {
        /** A random board under the usual rules. A file that names no mode has this one. */
        @JsonProperty("classic")
        CLASSIC,
        /** A random board with more mines than its level has. */
        @JsonProperty("density")
        DENSITY,
        /** A board that was laid in some other way, such as one that needs no guess. */
        @JsonProperty("variant")
        VARIANT,
        /** A board that the player may have known already, which players call UPK. */
        @JsonProperty("seen-before")
        SEEN_BEFORE,
        /** A game with help from the program: hints, mines that show, or a rule that makes play easier. */
        @JsonProperty("cheat")
        CHEAT
    }

    private final MouseGame played;
    private final List<MinesInput> inputs;

    MouseReplay(MouseGame played) {
        this.played = played;
        this.inputs = played.game().inputs();
    }

    /** Returns the kind of file that this came from: {@code AVF}, {@code RMV}, {@code MVF}, {@code EVF} or {@code RAWVF}. */
    public String format() {
        return played.format();
    }

    /** Returns the covered board. */
    public Board start() {
        return played.game().start();
    }

    /** Returns the moves with their times. Step them through {@code MinesweeperGame.of(start())} to watch the game. */
    public List<MinesInput> inputs() {
        return inputs;
    }

    /** Returns the board after the last move. */
    public Board end() {
        return played.game().end();
    }

    /** Returns the milliseconds from the first cell opened to the last move, going by the events. */
    public long millis() {
        return played.game().millis();
    }

    /** Returns the player's clicks, those that did nothing included. */
    public Clicks clicks() {
        return played.game().tally().all();
    }

    /** Returns the measures of the play: its speed, its economy and the pointer's path. */
    public PlayMetrics metrics() {
        return new PlayMetrics(
                end(),
                0,
                millis(),
                clicks(),
                played.game().tally().effective(),
                OptionalDouble.of(played.track().path()));
    }

    /** Returns the mouse at some milliseconds on the timer. Before the start and after the end, it stays where it was then. */
    public Pointer pointerAt(long timerMillis) {
        return played.track().at(timerMillis);
    }

    /** Returns the player's name, or an empty text. A name in an unstated code page is read as Latin-1. */
    public String player() {
        return player(StandardCharsets.ISO_8859_1);
    }

    /** Returns the player's name, in a given code page unless the file says that it is UTF-8. AVF and MVF never say. */
    public String player(Charset codePage) {
        return played.claims().player(codePage);
    }

    /** Returns the mode that the file states. */
    public Mode mode() {
        return played.claims().mode;
    }

    /**
     * Returns whether the events win the game, the file makes no {@linkplain #falseClaims false claim}, and its mode is
     * neither {@link Mode#CHEAT} nor {@link Mode#SEEN_BEFORE}.
     */
    public boolean isFairWin() {
        return end().status() == BoardStatus.WON
                && mode() != Mode.CHEAT
                && mode() != Mode.SEEN_BEFORE
                && falseClaims().isEmpty();
    }

    /**
     * Returns a sentence for each claim of the file that its events do not bear out: the result, the 3BV, and the time
     * to within 10 ms. No signature is checked, and the layout is the file's own.
     */
    public List<String> falseClaims() {
        return played.claims().falseOf(end(), millis());
    }

    @Override
    public String toString() {
        return "MouseReplay{" + format() + ", " + end() + ", " + millis() + " ms}";
    }
}
