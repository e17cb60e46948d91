package dev.subsoil.examples.mines;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.examples.sound.Speaker;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JPanel;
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
        description = "Plays minesweeper. A click on a number chords.",
        footer = "%nKeys: " + Controls.HELP + ".")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
public final class PlayMinesweeperCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(names = "--board", paramLabel = "FILE", description = "Play the layout in a file of any format.")
    private @Nullable Path boardFile;

    @Option(names = "--question-marks", description = "A flag turns into a question mark before it clears.")
    private boolean questionMarks;

    @Option(names = "--time-precision", paramLabel = "N", description = "Decimals of a second, 0 to 3 (default: 3).")
    private @Nullable Integer timePrecision;

    @Mixin
    private final Controls controls = new Controls();

    @Mixin
    private final Theme theme = new Theme();

    @Option(names = "--title", paramLabel = "TEXT", description = "The window's title (default: ${DEFAULT-VALUE}).")
    private String title = "Subsoil minesweeper";

    @Option(
            names = "--window-size",
            paramLabel = "WxH",
            description = "The window's inside, in pixels (default: to fit the board).")
    private @Nullable String windowSize;

    @Option(names = "--load", paramLabel = "FILE", description = "Carry on from a save.")
    private @Nullable Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game on exit.")
    private @Nullable Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay on exit.")
    private @Nullable Path record;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the statistics as CSV on exit.")
    private @Nullable Path csv;

    @Option(names = "--mute", description = "Play no sound.")
    private boolean mute;

    @Option(names = "--debug", description = "Log every input and event to standard error.")
    private boolean debug;

    @Override
    public Integer call() throws InterruptedException {
        controls.check();
        theme.check();
        Optional<Dimension> size = Optional.ofNullable(windowSize).map(PlayMinesweeperCommand::parseSize);
        MinesweeperGame game = newGame();
        var recorder = Recorder.start(game);
        Stream.of(save, record, csv).filter(Objects::nonNull).forEach(PlayMinesweeperCommand::requireWritable);
        log(game.config());
        game.addListener(this::log);
        play(game, size);

        command.commandLine().getOut().println(game.statistics());
        if (save != null) {
            SaveFiles.write(save, MinesJson.write(game.snapshot()));
        }
        if (csv != null) {
            SaveFiles.write(csv, game.statistics().toCsv());
        }
        if (record != null) {
            SaveFiles.write(record, MinesJson.write(recorder.replay()));
        }
        return 0;
    }

    private void play(MinesweeperGame game, Optional<Dimension> size) throws InterruptedException {
        CountDownLatch closed = new CountDownLatch(1);
        try (Speaker speaker = Speaker.open()) {
            Player player = new Player(game, controls, event -> announce(event, speaker));
            Frames.open(
                    title,
                    frame -> {
                        JPanel panel = new MinesweeperPanel(player, controls, theme, () -> {
                            if (player.wantsToLeave()) {
                                frame.dispose();
                            }
                        });
                        size.ifPresent(panel::setPreferredSize);
                        return panel;
                    },
                    closed::countDown);
            closed.await();
        }
    }

    private void announce(MinesEvent event, Speaker speaker) {
        log(
                event instanceof MinesEvent.CellsRevealed revealed
                                && revealed.cells().size() > 8
                        ? revealed.cells().size() + " cells revealed"
                        : event);
        MinesSounds.of(event).filter(sound -> !mute).ifPresent(speaker::play);
    }

    private MinesweeperGame newGame() {
        if (load != null) {
            if (board.anyGiven() || boardFile != null || questionMarks || timePrecision != null) {
                throw new SubsoilException(
                        "--load brings its own board and settings; leave out the flags that make one");
            }
            MinesFile content = InputFiles.read(load);
            if (content instanceof MinesFile.OfSave saved) {
                return MinesweeperGame.from(saved.snapshot());
            }
            throw InputFiles.wrongKind(load, content, "a saved game");
        } else if (boardFile != null && board.anyGiven()) {
            throw new SubsoilException("--board brings its own layout; leave out the flags that make one");
        }
        Board start = boardFile == null
                ? Board.create(board.config())
                : InputFiles.startingBoard(boardFile, InputFiles.read(boardFile));
        return MinesweeperGame.of(
                questionMarks ? start.withQuestionMarks(true) : start, timePrecision == null ? 3 : timePrecision);
    }

    /** Finding this out on exit would lose the game. */
    private static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new SubsoilException(file + " cannot be written; name a file in a folder that you can write to");
        }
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
