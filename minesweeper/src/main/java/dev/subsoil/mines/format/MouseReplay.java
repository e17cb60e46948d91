package dev.subsoil.mines.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Objection;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.Reenactment;
import dev.subsoil.mines.internal.rules.HandSpeed;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

    final Opaque opaque = Opaque.FIELDS;

    final MouseGame played;
    private final List<MinesInput> inputs;
    private final @Nullable String givenName;

    MouseReplay(MouseGame played) {
        this(played, null);
    }

    private MouseReplay(MouseGame played, @Nullable String givenName) {
        this.played = played;
        this.inputs = played.game().inputs();
        this.givenName = givenName;
    }

    /**
     * Returns the last board of one of this library's own replays as a mouse would have played it, for {@link Rawvf#write}
     * and {@link Evf#write}. Each click is on the middle of its cell. Moves that were taken back are left out, and the
     * {@link #mode()} tells of any help.
     *
     * @throws dev.subsoil.core.InvalidDataException for what the classic game cannot hold, by its name: hexagons, wrapping,
     *     holes, guessing other than by luck, a mine that was survived, or a start in the middle of a board
     */
    public static MouseReplay of(Replay<MinesInput, MinesSnapshot> replay) {
        return new MouseReplay(Reenactment.of(replay));
    }

    /** Returns where this came from: {@code AVF}, {@code RMV}, {@code MVF}, {@code EVF}, {@code RAWVF} or {@code Subsoil}. */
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
        return givenName == null ? played.claims().player(codePage) : givenName;
    }

    /** Returns this replay under a player's name, which the writers put in the file. */
    public MouseReplay withPlayer(String name) {
        return new MouseReplay(played, Claims.oneLine(name));
    }

    /** Returns whether the file says that it was converted from another format, and so is not the recorder's own. */
    public boolean isConverted() {
        return played.claims().converted;
    }

    /** Returns the mode that the file states. */
    public Mode mode() {
        return played.claims().mode;
    }

    /** Returns whether the events win the game, and there are no {@link #objections()}. */
    public boolean isFairWin() {
        return objections().isEmpty();
    }

    /**
     * Returns what stands against ranking the game: {@code UNVERIFIED} for a {@linkplain #falseClaims false claim};
     * {@code UNFINISHED} or {@code LOST}; {@code ASSISTED} for {@link Mode#CHEAT}, or a win that the file itself does not
     * call fair; {@code RETRIED} for {@link Mode#SEEN_BEFORE}; and {@code TOO_FAST} by the floor for our own replays.
     */
    public Set<Objection> objections() {
        Set<Objection> found = EnumSet.noneOf(Objection.class);
        boolean won = end().status() == BoardStatus.WON;
        if (!falseClaims().isEmpty()) {
            found.add(Objection.UNVERIFIED);
        }
        if (!won) {
            found.add(end().status().isOver() ? Objection.LOST : Objection.UNFINISHED);
        }
        if (mode() == Mode.CHEAT || (won && !played.claims().vouchedFor)) {
            found.add(Objection.ASSISTED);
        }
        if (mode() == Mode.SEEN_BEFORE) {
            found.add(Objection.RETRIED);
        }
        Clicks effective = played.game().tally().effective();
        if (won && HandSpeed.isTooFast((long) effective.left + effective.chords, millis())) {
            found.add(Objection.TOO_FAST);
        }
        return Collections.unmodifiableSet(found);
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
