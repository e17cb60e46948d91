package dev.subsoil.examples.mines.window;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.mines.art.Frames;
import dev.subsoil.examples.mines.art.MinesSounds;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.sound.Speaker;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.awt.Dimension;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/**
 * The minesweeper window, for a command or a menu to open. While it is open the game belongs to Swing's thread, on which
 * every callback runs.
 *
 * <pre>{@code
 * MinesWindow window = new MinesWindow(MinesweeperGame.create(config));
 * window.onBoardFinished(scores::offer).open(menu::show);
 * }</pre>
 */
public final class MinesWindow {
    private final MinesweeperGame game;
    private final Recorder<MinesInput, MinesSnapshot> recorder;
    private Controls controls = new Controls();
    private Theme theme = new Theme();
    private String title = theme.title();
    private @Nullable Dimension size;
    private boolean mute;
    private Statistics earlier = Statistics.EMPTY;
    private Consumer<MinesEvent> onEvent = event -> {};
    private Consumer<Replay<MinesInput, MinesSnapshot>> onBoardFinished = replay -> {};

    /** Prepares a window that records a game from where it stands. */
    public MinesWindow(MinesweeperGame game) {
        this(game, Recorder.start(game));
    }

    /** Prepares a window for a game that is already being recorded, such as one that was loaded with its recording. */
    public MinesWindow(MinesweeperGame game, Recorder<MinesInput, MinesSnapshot> recorder) {
        this.game = game;
        this.recorder = recorder;
    }

    /** Sets whether the window is silent. */
    public MinesWindow mute(boolean silent) {
        this.mute = silent;
        return this;
    }

    /** Sets the record of earlier sittings, against which a win is called a best time. */
    public MinesWindow earlierResults(Statistics record) {
        this.earlier = record;
        return this;
    }

    /** Sets what gets the replay so far whenever a board is won or lost. Its outcome is that board's. */
    public MinesWindow onBoardFinished(Consumer<Replay<MinesInput, MinesSnapshot>> listener) {
        this.onBoardFinished = listener;
        return this;
    }

    public MinesWindow onEvent(Consumer<MinesEvent> listener) {
        this.onEvent = listener;
        return this;
    }

    public MinesWindow styled(Controls controls, Theme theme, String title, @Nullable Dimension size) {
        this.controls = controls;
        this.theme = theme;
        this.title = title;
        this.size = size;
        return this;
    }

    /**
     * Shows the window and returns. Any thread may call it.
     *
     * @throws dev.subsoil.core.SubsoilException if there is no display
     */
    public void open(Runnable onClosed) {
        Speaker speaker = Speaker.open();
        Player player = new Player(game, controls, event -> announce(event, speaker));
        player.compareWith(earlier);
        player.coach().recall(replay());
        try {
            Frames.open(title, frame -> panel(frame, player), () -> {
                speaker.close();
                onClosed.run();
            });
        } catch (RuntimeException failure) {
            speaker.close();
            throw failure;
        }
    }

    /** Returns the game, to save it or read its statistics. */
    public MinesweeperGame game() {
        return game;
    }

    /** Returns the recording up to now. */
    public Replay<MinesInput, MinesSnapshot> replay() {
        return recorder.replay();
    }

    private JComponent panel(JFrame frame, Player player) {
        JComponent panel = new MinesweeperPanel(player, controls, theme, () -> {
            if (player.wantsToLeave()) {
                frame.dispose();
            }
        });
        if (size != null) {
            panel.setPreferredSize(size);
        }
        return panel;
    }

    private void announce(MinesEvent event, Speaker speaker) {
        onEvent.accept(event);
        MinesSounds.of(event).filter(sound -> !mute).ifPresent(speaker::play);
        if (event instanceof MinesEvent.Won || event instanceof MinesEvent.Lost) {
            onBoardFinished.accept(replay());
        }
    }
}
