package dev.subsoil.examples.mines.viewer;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.format.MouseReplay.Pointer;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A replay that is being watched, with seeking, single moves, a choice of speed and the odds. It knows no window. */
public final class Footage {
    /** The board shows for this long before the first move. */
    static final int LEAD_IN_MILLIS = 500;

    private static final int JUMP_MILLIS = 5000;

    /** Keeps the window lively on a hard position, whose odds are then estimated. */
    private static final long ODDS_BUDGET = Solver.DEFAULT_BUDGET / 10;

    // Seeking keeps copies of the game, which on a large board must be few.
    private static final int MOST_COPIES = 256;
    private static final int MOST_CELLS_KEPT = 16_000_000;

    private final Playback<MinesweeperGame> playback;
    private final List<MinesInput> inputs;
    private final @Nullable MouseReplay mouse;

    /** When the game reaches each position, from its start at 0 moves. */
    private final long[] times;

    private double now = -LEAD_IN_MILLIS;
    private double speed = 1;
    private boolean paused;
    private boolean showsOdds;
    private @Nullable Probabilities odds;
    private @Nullable String cleared;

    private Footage(Replay<MinesInput, MinesSnapshot> replay, @Nullable MouseReplay mouse) {
        Board board = replay.start().board();
        int copies = Math.min(MOST_COPIES, MOST_CELLS_KEPT / (board.width() * board.height()));
        this.playback = Playback.of(replay, MinesweeperGame::from, copies);
        this.inputs = replay.inputs();
        this.mouse = mouse;
        this.times = new long[inputs.size() + 1];
        for (int step = 0; step < inputs.size(); step++) {
            times[step + 1] = times[step] + inputs.get(step).millis();
        }
        times[0] = -LEAD_IN_MILLIS;
    }

    public static Footage of(Replay<MinesInput, MinesSnapshot> replay) {
        return new Footage(replay, null);
    }

    public static Footage of(MouseReplay replay) {
        MinesweeperGame game = MinesweeperGame.of(replay.start());
        var recorder = Recorder.start(game);
        replay.inputs().forEach(game::step);
        return new Footage(recorder.replay(), replay);
    }

    void advance(double seconds) {
        if (isPlaying()) {
            seek(now + 1000 * seconds * speed);
        }
    }

    void press(int key) {
        switch (key) {
            case KeyEvent.VK_SPACE, KeyEvent.VK_P -> playOrPause();
            case KeyEvent.VK_LEFT -> seek(now - JUMP_MILLIS);
            case KeyEvent.VK_RIGHT -> seek(now + JUMP_MILLIS);
            case KeyEvent.VK_HOME -> seekTo(0);
            case KeyEvent.VK_END -> seekTo(1);
            case KeyEvent.VK_UP -> speed = Math.min(16, speed * 2);
            case KeyEvent.VK_DOWN -> speed = Math.max(0.25, speed / 2);
            case KeyEvent.VK_COMMA -> stepBy(-1);
            case KeyEvent.VK_PERIOD -> stepBy(1);
            case KeyEvent.VK_O -> showsOdds = !showsOdds;
            default -> {}
        }
    }

    private void playOrPause() {
        if (hasEnded()) {
            seekTo(0);
            paused = false;
        } else {
            paused = !paused;
        }
    }

    /** Seeks to a share of the whole, from 0 to 1. */
    void seekTo(double share) {
        seek(share * span() - LEAD_IN_MILLIS);
    }

    private void seek(double millis) {
        now = Math.max(-LEAD_IN_MILLIS, Math.min((double) times[inputs.size()], millis));
        int position = playback.position();
        while (times[position] > now) {
            position--;
        }
        while (position < inputs.size() && times[position + 1] <= now) {
            position++;
        }
        show(position);
    }

    private void stepBy(int moves) {
        paused = true;
        show(Math.max(0, Math.min(inputs.size(), playback.position() + moves)));
        now = (double) times[playback.position()];
    }

    private void show(int position) {
        if (position != playback.position()) {
            playback.seek(position);
            odds = null;
            cleared = null;
        }
    }

    private double span() {
        return (double) (times[inputs.size()] + LEAD_IN_MILLIS);
    }

    private boolean hasEnded() {
        return playback.position() == inputs.size();
    }

    boolean isPlaying() {
        return !paused && !hasEnded();
    }

    double speed() {
        return speed;
    }

    /** Returns how far the replay has come, from 0 to 1. */
    double progress() {
        return hasEnded() ? 1 : (now + LEAD_IN_MILLIS) / span();
    }

    Board board() {
        return playback.game().board();
    }

    /** Returns the game's timer. Time passes between two moves only if it ran when they were recorded. */
    long timerMillis() {
        int position = playback.position();
        return playback.game().elapsedMillis() + (long) Math.max(0, now - Math.max(0, times[position]));
    }

    /** Returns the move that has just been made and how many there are, as in "12 of 80". */
    String moves() {
        return playback.position() + " of " + inputs.size();
    }

    /** Returns the solved part of the 3BV, as in "7 of 30", once there are mines to count it by. */
    Optional<String> clearedBbbv() {
        if (cleared == null && board().isLaid()) {
            BoardMetrics metrics = BoardMetrics.of(board());
            cleared = metrics.solvedBbbv() + " of " + metrics.bbbv();
        }
        return Optional.ofNullable(cleared);
    }

    Optional<Cell> lastClicked() {
        int position = playback.position();
        return position == 0 ? Optional.empty() : inputs.get(position - 1).cell();
    }

    /** Returns the mouse as it was some time ago. Our own replays hold none. */
    Optional<Pointer> pointer(int millisAgo) {
        return Optional.ofNullable(mouse).map(replay -> replay.pointerAt((long) now - millisAgo));
    }

    Optional<Probabilities> odds() {
        if (!showsOdds || board().status() != BoardStatus.PLAYING) {
            return Optional.empty();
        } else if (odds == null) {
            odds = Solver.probabilities(board().view(), ODDS_BUDGET);
        }
        return Optional.of(odds);
    }
}
