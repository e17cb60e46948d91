package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.format.MouseReplay.Mode;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a replay file says of its own game. Its reader fills this in, and nothing writes to it afterwards. */
public final class Claims {
    /** Recorders stamp events to the hundredth of a second, and some read their timer a moment apart. */
    private static final int TIME_TOLERANCE_MILLIS = 10;

    private static final int LONGEST_NAME_BYTES = 1000;

    public static final String CONVERTER = "Subsoil";
    public static final int OPENS_AT_FIRST_CLICK = 4;
    public static final int NO_GUESS = 5;

    /** The figures in a file's header. */
    public record Stated(boolean won, long millis, long bbbv) {}

    public Mode mode = Mode.CLASSIC;

    /** Which variant the mode is, by EVF's numbers. Those that other formats name are boards that need no guess. */
    public int variant = NO_GUESS;

    /** False where the file itself says that its game was not fair, whatever its mode. */
    public boolean vouchedFor = true;

    public boolean converted;

    @Nullable
    public Long millis;

    @Nullable
    public Long bbbv;

    /** The time by a timer that starts with the first press, for a recorder that may have had one. */
    @Nullable
    public Long millisFromPress;

    private boolean win;
    private boolean noWin;
    private byte[] name = new byte[0];
    private boolean nameIsUtf8;
    private String program;

    public Claims(String program) {
        this.program = program;
    }

    /** Names the recorder more exactly than the format does. */
    public void program(String stated) {
        program = stated.trim().isEmpty() ? program : oneLine(stated);
    }

    public String program() {
        return program;
    }

    /** Adds one of the file's statements of its result. A file can make several, and each is checked. */
    public void result(boolean won) {
        win |= won;
        noWin |= !won;
    }

    public void player(byte[] bytes, boolean isUtf8) {
        name = Arrays.copyOf(bytes, Math.min(bytes.length, LONGEST_NAME_BYTES));
        nameIsUtf8 = isUtf8;
    }

    public String player(Charset codePage) {
        return oneLine(new String(name, nameIsUtf8 ? StandardCharsets.UTF_8 : codePage));
    }

    public static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_NAME_BYTES))
                .replaceAll("[\\x00-\\x1F\\x7F-\\x9F]", " ")
                .trim();
    }

    /** Returns a sentence for each claim that the game, as it was played out, does not bear out. */
    public List<String> falseOf(Board end, long trueMillis) {
        List<String> found = new ArrayList<>();
        BoardStatus status = end.status();
        if (misstatesResult(end)) {
            found.add("the file claims " + (status == BoardStatus.WON ? "no win" : "a win")
                    + ", but its events leave the board " + (status.isOver() ? Words.of(status) : "unfinished"));
        }
        if (misstatesTime(end, trueMillis)) {
            found.add("the file claims " + millis + " ms, but its events take " + trueMillis + " ms");
        }
        int trueBbbv = BoardMetrics.of(end).bbbv();
        if (bbbv != null && bbbv != trueBbbv) {
            found.add("the file claims a 3BV of " + bbbv + ", but its layout has " + trueBbbv);
        }
        return List.copyOf(found);
    }

    /** Returns the true figures, but each false claim as it was made, so that converting a file cannot clear it. */
    Stated carriedOver(Board end, long trueMillis) {
        return new Stated(
                (end.status() == BoardStatus.WON) != misstatesResult(end),
                millis != null && misstatesTime(end, trueMillis) ? millis : trueMillis,
                bbbv != null ? bbbv : BoardMetrics.of(end).bbbv());
    }

    private boolean misstatesResult(Board end) {
        return end.status() == BoardStatus.WON ? noWin : win;
    }

    private boolean misstatesTime(Board end, long trueMillis) {
        return end.status().isOver()
                && !allowsTime(trueMillis)
                && (millisFromPress == null || !allowsTime(millisFromPress));
    }

    private boolean allowsTime(long measured) {
        return millis == null || Math.abs(millis - measured) <= TIME_TOLERANCE_MILLIS;
    }
}
