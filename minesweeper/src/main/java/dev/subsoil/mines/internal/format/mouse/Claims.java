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

    public Mode mode = Mode.CLASSIC;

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
        return new String(name, nameIsUtf8 ? StandardCharsets.UTF_8 : codePage)
                .replaceAll("[\\x00-\\x1F\\x7F-\\x9F]", " ")
                .trim();
    }

    /** Returns a sentence for each claim that the game, as it was played out, does not bear out. */
    public List<String> falseOf(Board end, long trueMillis) {
        List<String> found = new ArrayList<>();
        BoardStatus status = end.status();
        if (status == BoardStatus.WON ? noWin : win) {
            found.add("the file claims " + (status == BoardStatus.WON ? "no win" : "a win")
                    + ", but its events leave the board " + (status.isOver() ? Words.of(status) : "unfinished"));
        }
        if (status.isOver() && !allowsTime(trueMillis) && (millisFromPress == null || !allowsTime(millisFromPress))) {
            found.add("the file claims " + millis + " ms, but its events take " + trueMillis + " ms");
        }
        int trueBbbv = BoardMetrics.of(end).bbbv();
        if (bbbv != null && bbbv != trueBbbv) {
            found.add("the file claims a 3BV of " + bbbv + ", but its layout has " + trueBbbv);
        }
        return List.copyOf(found);
    }

    private boolean allowsTime(long measured) {
        return millis == null || Math.abs(millis - measured) <= TIME_TOLERANCE_MILLIS;
    }
}
