package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.mines.art.Frames;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.window.Captions;
import dev.subsoil.examples.mines.window.Controls;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.format.MinesFile;
import java.awt.Dimension;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Opens the minesweeper window, and prints the statistics once it has closed. */
@Command(
        name = "minesweeper",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Plays minesweeper. A click on a number chords, and the flag button flags round it.",
        footer = "%nKeys: " + Controls.HELP + ".")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
public final class PlayMinesweeperCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(names = "--board", paramLabel = "FILE", description = "Play the layout in a file of any format.")
    private @Nullable Path boardFile;

    @Mixin
    private final RuleOptions rules = new RuleOptions();

    @Option(names = "--time-precision", paramLabel = "N", description = "Decimals of a second, 0 to 3 (default: 3).")
    private @Nullable Integer timePrecision;

    @Mixin
    private final Controls controls = new Controls();

    @Mixin
    private final Theme theme = new Theme();

    @Option(names = "--title", paramLabel = "TEXT", description = "The window's title (default: the theme's).")
    private @Nullable String title;

    @Option(
            names = "--window-size",
            paramLabel = "WxH",
            description = "The window's inside, in pixels (default: to fit the board).")
    private @Nullable String windowSize;

    @Option(names = "--load", paramLabel = "FILE", description = "Carry on from a save.")
    private @Nullable Path load;

    @Mixin
    private final SittingFiles files = new SittingFiles();

    @Option(names = "--mute", description = "Play no sound.")
    private boolean mute;

    @Option(names = "--debug", description = "Log every input and event to standard error.")
    private boolean debug;

    private boolean finished;

    @Override
    public Integer call() throws InterruptedException {
        controls.check();
        theme.check();
        Dimension size = windowSize == null ? null : parseSize(windowSize);
        MinesweeperGame game = newGame();
        Statistics earlier = files.storedResults();
        files.check(new FileGuard().reads("--board", boardFile).carriesOn("--load", load, FileKind.MINES_SAVE));
        log(game.config());
        game.addListener(this::log);
        MinesWindow window = new MinesWindow(game, recorder(game))
                .styled(controls, theme, title == null ? theme.title() : title, size)
                .mute(mute)
                .earlierResults(earlier)
                .onEvent(this::logEvent);

        CountDownLatch closed = new CountDownLatch(1);
        window.open(closed::countDown);
        // Ctrl-C or SIGTERM ends the sitting as closing the window does.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finishOnSignal(window, earlier)));
        closed.await();
        finish(window, earlier);
        return 0;
    }

    private Recorder<MinesInput, MinesSnapshot> recorder(MinesweeperGame game) {
        Consumer<String> note = files.writesReplay() ? command.commandLine().getErr()::println : this::log;
        return load == null ? Recorder.start(game) : Recordings.resume(game, load, MinesJson::readReplay, note);
    }

    private void finishOnSignal(MinesWindow window, Statistics earlier) {
        try {
            finish(window, earlier);
        } catch (SubsoilException failure) {
            command.commandLine().getErr().println(failure.getMessage());
        }
    }

    private synchronized void finish(MinesWindow window, Statistics earlier) {
        if (!finished) {
            finished = true;
            Frames.onSwingThread(() -> {
                PrintWriter out = command.commandLine().getOut();
                Statistics sitting = window.game().statistics();
                out.println(sitting);
                earlier.plus(sitting)
                        .where(row -> !row.retry())
                        .byMode()
                        .forEach((mode, record) -> out.println(Captions.record(mode, record)));
                files.write(window);
            });
        }
    }

    private void logEvent(MinesEvent event) {
        boolean tooLong = event instanceof MinesEvent.CellsRevealed revealed
                && revealed.cells().size() > 8;
        log(tooLong ? ((MinesEvent.CellsRevealed) event).cells().size() + " cells revealed" : event);
    }

    private MinesweeperGame newGame() {
        if (load != null) {
            if (board.anyGiven() || boardFile != null || rules.anyGiven() || timePrecision != null) {
                throw new SubsoilException(
                        "--load brings its own board and settings; leave out the flags that make one");
            }
            MinesFile content = InputFiles.read(load);
            if (content instanceof MinesFile.OfSave saved) {
                return MinesweeperGame.from(saved.snapshot());
            }
            throw InputFiles.wrongKind(load, content, "a saved game");
        } else if (boardFile != null && (board.anyGiven() || rules.hasStart())) {
            throw new SubsoilException("--board brings its own layout; leave out the flags that make one");
        }
        return MinesweeperGame.of(firstBoard(), timePrecision == null ? 3 : timePrecision);
    }

    private Board firstBoard() {
        if (boardFile == null) {
            return Board.create(rules.applyTo(board.config()));
        }
        Board given = InputFiles.startingBoard(boardFile, InputFiles.read(boardFile));
        return given.withConfig(rules.applyTo(given.config()));
    }

    private static Dimension parseSize(String text) {
        Matcher size = Pattern.compile("([2-9]\\d\\d|[1-9]\\d{3})\\s*[xX]\\s*([2-9]\\d\\d|[1-9]\\d{3})")
                .matcher(text);
        if (!size.matches()) {
            throw new SubsoilException(
                    "--window-size " + text + " is not a size; write it as 800x600, with 200 to 9999 pixels each way");
        }
        return new Dimension(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    private void log(Object line) {
        if (debug) {
            command.commandLine().getErr().println(line);
        }
    }
}
