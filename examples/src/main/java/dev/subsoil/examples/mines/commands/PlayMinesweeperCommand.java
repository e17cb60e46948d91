package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.window.Controls;
import dev.subsoil.examples.mines.window.MinesShelf;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.examples.mines.window.Summary;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.awt.Dimension;
import java.io.PrintWriter;
import java.nio.file.Path;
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
public final class PlayMinesweeperCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(
            names = "--board",
            paramLabel = "FILE",
            converter = InputFile.Name.class,
            description = "Play the layout in a file of any format, or a Tatham game ID.")
    private @Nullable InputFile boardFile;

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

    @Mixin
    private final DataFolder data = new DataFolder();

    @Override
    public void run() {
        controls.check();
        theme.check();
        Dimension size = windowSize == null ? null : parseSize(windowSize);
        MinesWindow window = load == null ? new MinesWindow(newGame()) : loaded(load);
        Statistics earlier = files.storedResults();
        files.check(new FileGuard()
                .reads("--board", boardFile == null ? null : boardFile.path())
                .reads("--config", board.configFile())
                .carriesOn("--load", load, FileKind.MINES_SAVE));
        log(window.game().config());
        window.game().addListener(this::log);
        window.styled(controls, theme, title == null ? theme.title() : title, size)
                .mute(mute)
                .earlierResults(earlier)
                .onEvent(this::logEvent)
                .keptOn(MinesShelf.in(data.folder()), load)
                .sit()
                .finish(command.commandLine().getErr()::println, tidings -> {
                    printResults(window.game().statistics(), earlier);
                    files.write(window, tidings);
                });
    }

    private void printResults(Statistics sitting, Statistics earlier) {
        PrintWriter out = command.commandLine().getOut();
        out.println(sitting);
        earlier.plus(sitting)
                .where(row -> !row.retry())
                .byMode()
                .forEach((mode, record) -> out.println(Summary.record(mode, record)));
    }

    private void logEvent(MinesEvent event) {
        boolean tooLong = event instanceof MinesEvent.CellsRevealed revealed
                && revealed.cells().size() > 8;
        log(tooLong ? ((MinesEvent.CellsRevealed) event).cells().size() + " cells revealed" : event);
    }

    private MinesWindow loaded(Path save) {
        if (board.anyGiven() || boardFile != null || rules.anyGiven() || timePrecision != null) {
            throw new SubsoilException("--load brings its own board and settings; leave out the flags that make one");
        }
        return MinesWindow.load(save);
    }

    private MinesweeperGame newGame() {
        if (boardFile != null && (board.laysMines() || rules.hasStart())) {
            throw new SubsoilException("--board brings its own layout; leave out the flags that make one");
        }
        return MinesweeperGame.of(firstBoard(), timePrecision == null ? 3 : timePrecision);
    }

    private Board firstBoard() {
        if (boardFile == null) {
            return Board.create(rules.applyTo(board.config()));
        }
        Board given = boardFile.startingBoard(boardFile.read());
        return given.withConfig(rules.applyTo(board.applyTo(given.config())));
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
