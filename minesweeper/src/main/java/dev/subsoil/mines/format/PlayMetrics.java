package dev.subsoil.mines.format;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import dev.subsoil.mines.internal.format.mouse.ClickTally;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The measures by which players compare games. A ratio is empty when it would divide by zero. Where programs define a
 * measure differently, this follows ms-toollib. Immutable.
 */
@ViaJackson2
public final class PlayMetrics {
    private static final double STNB_TIME_POWER = 1.7;

    final Opaque opaque = Opaque.FIELDS;

    private final Board end;
    private final BoardMetrics layout;
    private final int solvedBbbv;
    private final long millis;
    private final Clicks clicks;
    private final Clicks effectiveClicks;
    private final OptionalDouble path;

    PlayMetrics(Board end, int givenBbbv, long millis, Clicks clicks, Clicks effectiveClicks, OptionalDouble path) {
        this.end = end;
        this.layout = BoardMetrics.of(end);
        this.solvedBbbv = Math.max(0, layout.solvedBbbv() - givenBbbv);
        this.millis = millis;
        this.clicks = clicks;
        this.effectiveClicks = effectiveClicks;
        this.path = path;
    }

    /**
     * Plays one of this library's own replays and measures its last board. What was open before the recording began, and
     * the time spent on it, do not count. The replay is not verified.
     *
     * @throws IllegalStateException if the mines of that board were never laid
     */
    public static PlayMetrics of(Replay<MinesInput, MinesSnapshot> replay) {
        MinesweeperGame game = MinesweeperGame.from(replay.start());
        int givenBbbv = game.board().isLaid() ? BoardMetrics.of(game.board()).solvedBbbv() : 0;
        long givenMillis = game.outcome().score();
        ClickTally tally = new ClickTally();
        for (MinesInput input : replay.inputs()) {
            Board before = game.board();
            long clicksBefore = game.clicks();
            game.step(input);
            if (input.action() == MinesInput.Action.RESTART || input.action() == MinesInput.Action.RETRY) {
                tally = new ClickTally();
                givenBbbv = 0;
                givenMillis = 0;
            } else if (game.clicks() > clicksBefore && input.cell().isPresent()) {
                tally.add(input.action(), input.cell().get(), before, game.board());
            }
        }
        long millis = game.outcome().score() - givenMillis;
        return new PlayMetrics(game.board(), givenBbbv, millis, tally.all(), tally.effective(), OptionalDouble.empty());
    }

    /** Returns the measures of the layout, such as its 3BV and ZiNi. */
    public BoardMetrics layout() {
        return layout;
    }

    /** Returns the part of the 3BV that the player cleared: all of it, after a win from a covered board. */
    public int solvedBbbv() {
        return solvedBbbv;
    }

    /** Returns the time on the timer, in milliseconds. */
    public long millis() {
        return millis;
    }

    /** Returns every click, those that did nothing included. */
    public Clicks clicks() {
        return clicks;
    }

    /** Returns the left clicks that opened a safe cell, the first flag on each real mine, and the chords that opened any cell. */
    public Clicks effectiveClicks() {
        return effectiveClicks;
    }

    /** Returns the speed: solved 3BV a second. */
    public OptionalDouble bbbvPerSecond() {
        return ratio(solvedBbbv, millis / 1000.0);
    }

    /** Returns the solved 3BV a click, which players call IOE. It is correctness times throughput. */
    public OptionalDouble efficiency() {
        return ratio(solvedBbbv, clicks.total());
    }

    /** Returns the share of the clicks that were effective, from 0 to 1. */
    public OptionalDouble correctness() {
        return ratio(effectiveClicks.total(), clicks.total());
    }

    /** Returns the solved 3BV for each effective click. Good chords lift it above 1. */
    public OptionalDouble throughput() {
        return ratio(solvedBbbv, effectiveClicks.total());
    }

    /**
     * Returns how far the pointer went over the board while the timer ran, in straight lines and at 16 pixels to a cell.
     * It is empty for this library's own replays, which hold no pointer.
     */
    public OptionalDouble path() {
        return path;
    }

    /**
     * Returns STNB, a score that is comparable between the three ranked levels. With S the solved 3BV, B the 3BV and t the
     * seconds, it is K S / t^1.7 times the square root of S / B. K is 36 for 8 x 8 with 10 mines, 162 for 16 x 16 with 40,
     * and 435 for 30 x 16 with 99. It is empty for any other board.
     */
    public OptionalDouble stnb() {
        int constant = isLevel(8, 8, 10) ? 36 : isLevel(16, 16, 40) ? 162 : isLevel(30, 16, 99) ? 435 : 0;
        return constant == 0
                ? OptionalDouble.empty()
                : ratio(
                        Math.sqrt((double) solvedBbbv / layout.bbbv()) * constant * solvedBbbv,
                        StrictMath.pow(millis / 1000.0, STNB_TIME_POWER));
    }

    private boolean isLevel(int width, int height, int mines) {
        return end.width() == width
                && end.height() == height
                && end.mineCount() == mines
                && end.geometry().isPlain();
    }

    private static OptionalDouble ratio(double amount, double per) {
        return per == 0 ? OptionalDouble.empty() : OptionalDouble.of(amount / per);
    }

    /** A plain mapper cannot write an {@code OptionalDouble}, so it gets a number or null. */
    @JsonValue
    Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("layout", layout);
        fields.put("solvedBbbv", solvedBbbv);
        fields.put("millis", millis);
        fields.put("clicks", fields(clicks));
        fields.put("effectiveClicks", fields(effectiveClicks));
        fields.put("bbbvPerSecond", orNull(bbbvPerSecond()));
        fields.put("efficiency", orNull(efficiency()));
        fields.put("correctness", orNull(correctness()));
        fields.put("throughput", orNull(throughput()));
        fields.put("path", orNull(path));
        fields.put("stnb", orNull(stnb()));
        return fields;
    }

    /** Android strips the metadata by which a mapper finds a record's components. */
    private static Map<String, Integer> fields(Clicks counts) {
        Map<String, Integer> fields = new LinkedHashMap<>();
        fields.put("left", counts.left());
        fields.put("right", counts.right());
        fields.put("chords", counts.chords());
        return fields;
    }

    private static @Nullable Double orNull(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }

    @Override
    public String toString() {
        return "PlayMetrics" + fields();
    }
}
