package dev.subsoil.examples.mines.window;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.keeping.Keeper;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.mines.art.MinesSounds;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.sound.Speaker;
import dev.subsoil.examples.window.Frames;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private final List<String> warnings = new ArrayList<>();
    private Optional<KeptBoard> kept = Optional.empty();
    private Consumer<String> showWarning = warnings::add;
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

    /** Prepares a window for a saved game, which goes on being recorded. */
    public static MinesWindow load(Path save) {
        List<String> warnings = new ArrayList<>();
        Resumed<MinesweeperGame, MinesInput, MinesSnapshot> loaded =
                Recordings.MINES.load(save, MinesweeperGame::from, warnings::add);
        MinesWindow window = new MinesWindow(loaded.game(), loaded.recorder());
        warnings.forEach(window::warn);
        return window;
    }

    /** Sets whether the window is silent. */
    public MinesWindow mute(boolean silent) {
        this.mute = silent;
        return this;
    }

    /** Lets Esc close the window, and no stray key. */
    public MinesWindow withoutBossKey() {
        controls.bossKey = false;
        return this;
    }

    /** Sets the record of earlier sittings, against which a win is called a best time. */
    public MinesWindow earlierResults(Statistics record) {
        this.earlier = record;
        return this;
    }

    /** Keeps each begun board and each result on a shelf. A game that was loaded names the save that it came from. */
    public MinesWindow keptOn(MinesShelf shelf, @Nullable Path cameFrom) {
        this.kept = Optional.of(new KeptBoard(shelf, game, recorder, cameFrom));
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
        Player player = new Player(game, controls, event -> announce(event, speaker), this::play);
        warnings.forEach(player::tell);
        player.compareWith(earlier);
        player.coach().recall(replay());
        try {
            Frames.open(title, frame -> panel(frame, player), this::mayClose, () -> {
                speaker.close();
                onClosed.run();
            });
        } catch (RuntimeException failure) {
            speaker.close();
            throw failure;
        }
    }

    /** Shows the window, so that its board is stored however the window or the program ends. */
    public Sitting sit() {
        return Sitting.of(this::open, keeper());
    }

    /** Returns what stores the boards, if they are {@linkplain #keptOn kept}. */
    public Optional<Keeper> keeper() {
        return kept.map(KeptBoard::keeper);
    }

    /** Gives the game an input, as a key or a click does. */
    public void play(MinesInput input) {
        kept.ifPresentOrElse(board -> board.play(input, this::warn), () -> game.tick(0, input));
    }

    /** Writes a message under the board, and to standard error. */
    public void warn(String message) {
        System.err.println(message);
        showWarning.accept(message);
    }

    /** Returns the game with its recording, to save them. */
    public SavedGame<MinesInput, MinesSnapshot> save() {
        return recorder.save();
    }

    /** Returns the game, to read its statistics. */
    public MinesweeperGame game() {
        return game;
    }

    /** Returns the recording up to now. */
    public Replay<MinesInput, MinesSnapshot> replay() {
        return recorder.replay();
    }

    private boolean mayClose() {
        return keeper().map(keeper -> keeper.mayLetGo(this::warn)).orElse(true);
    }

    private JComponent panel(JFrame frame, Player player) {
        JComponent panel = new MinesweeperPanel(player, controls, theme, () -> {
            if (player.wantsToLeave()) {
                Frames.close(frame);
            }
        });
        showWarning = message -> {
            player.tell(message);
            panel.repaint();
        };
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
