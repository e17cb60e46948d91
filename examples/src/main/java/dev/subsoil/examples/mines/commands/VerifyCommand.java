package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks a replay's claims by playing it. */
@Command(
        name = "verify",
        description = "Checks a replay. Exits with 0 if it holds, 1 if it does not, and 2 for bad input.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "REPLAY",
            description = "A Subsoil, AVF, RMV, MVF, EVF or RAWVF replay, or - for standard input.")
    private Path file;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The config, or the fixed layout, that the player was given.")
    private @Nullable Path configFile;

    @Option(names = "--seed", paramLabel = "N", description = "The seed that the player was given.")
    private @Nullable Long seed;

    @Override
    public Integer call() {
        MinesFile content = InputFiles.read(file);
        boolean verified;
        if (content instanceof MinesFile.OfReplay recording) {
            verified = verify(recording.replay());
        } else if (content instanceof MouseReplay replay) {
            verified = verify(replay);
        } else {
            throw InputFiles.wrongKind(file, content, "a replay");
        }
        if (configFile == null) {
            say("The layout was taken on trust, from the replay itself. Pass --config to check it too.");
        }
        return verified ? 0 : 1;
    }

    private boolean verify(Replay<MinesInput, MinesSnapshot> replay) {
        Board claimed = replay.start().board();
        boolean begun = replay.startsFromSave() || claimed.status().isOver();
        Board start = OpenedStart.of(trustedBoard(begun ? claimed.covered() : claimed), claimed);
        Verdict verdict = replay.verify(MinesweeperGame.of(start.status().isOver() ? start.covered() : start));
        Outcome outcome = verdict.outcome();
        if (verdict.isVerified()) {
            say("verified: " + outcome.status() + ", time " + Labels.seconds(outcome.score()) + ", " + replay.length()
                    + " actions" + (replay.wasRewound() ? "; the recording was rewound" : ""));
            reportHeadStart(claimed);
        } else {
            say("not verified: " + verdict.message());
        }
        return verdict.isVerified();
    }

    private void reportHeadStart(Board start) {
        int safeCells = start.width() * start.height() - start.mineCount();
        if (start.hiddenSafeCells() < safeCells) {
            say("The game starts with " + (safeCells - start.hiddenSafeCells()) + " of its " + safeCells
                    + " safe cells open.");
        }
    }

    private boolean verify(MouseReplay replay) {
        Board trusted = trustedBoard(replay.start());
        if (!trusted.isLaid()) {
            MinesweeperGame game = MinesweeperGame.of(trusted);
            replay.inputs().stream()
                    .filter(input -> input.cell().filter(trusted::contains).isPresent())
                    .forEach(game::step);
            return judge(replay, game.board());
        }
        return judge(replay, trusted);
    }

    private boolean judge(MouseReplay replay, Board trusted) {
        List<String> faults = new ArrayList<>(replay.falseClaims());
        if (!trusted.isLaid() || !trusted.toLayoutText().equals(replay.start().toLayoutText())) {
            faults.add("the replay's layout is not the one that " + configFile + " gives");
        }
        if (replay.mode() == MouseReplay.Mode.CHEAT && replay.end().status() == BoardStatus.WON) {
            faults.add("the game was played in cheat mode, with help from its program, so it is not a fair win");
        }
        faults.forEach(fault -> say("not verified: " + fault));
        if (faults.isEmpty()) {
            say("verified: " + Labels.word(replay.end().status()) + ", time " + Labels.seconds(replay.millis()) + ", "
                    + replay.clicks().total() + " clicks" + remark(replay));
        }
        return faults.isEmpty();
    }

    private static String remark(MouseReplay replay) {
        if (replay.mode() == MouseReplay.Mode.CLASSIC) {
            return "";
        }
        boolean unfair = replay.end().status() == BoardStatus.WON && !replay.isFairWin();
        return "; the mode is " + Labels.word(replay.mode()) + (unfair ? ", so it is not a fair win" : "");
    }

    private Board trustedBoard(Board claimed) {
        MinesFile content = configFile == null ? null : InputFiles.read(configFile);
        if (content instanceof MinesFile.OfConfig given) {
            return Board.create(seed == null ? given.config() : given.config().withSeed(seed));
        }
        Board board = configFile == null || content == null
                ? claimed
                : InputFiles.startingBoard(configFile, content)
                        .withQuestionMarks(claimed.config().questionMarks());
        if (seed != null && board.isLaid() && board.config().start().isEmpty()) {
            throw new SubsoilException("--seed does not apply to a fixed layout; leave it out, or pass a JSON config");
        }
        return seed == null ? board : Board.create(board.config().withSeed(seed));
    }

    private void say(String line) {
        command.commandLine().getOut().println(line);
    }
}
