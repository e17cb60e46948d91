package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks a replay's claims by playing it, and says whether its time would rank. */
@Command(
        name = "verify",
        description =
                "Checks a replay, or the recording in a save, and says whether its time ranks. The status is 1 if it does not verify.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class VerifyCommand implements Callable<Integer> {
    private static final int NOT_VERIFIED = 1;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "REPLAY", converter = InputFile.Name.class, description = InputFile.ANY_REPLAY)
    private InputFile file;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            converter = InputFile.Name.class,
            description = "The config, or the fixed layout, that the player was given.")
    private @Nullable InputFile configFile;

    @Option(names = "--seed", paramLabel = "N", description = "The seed that the player was given.")
    private @Nullable Long seed;

    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "The edition to check under (default: the config's, or the newest).")
    private @Nullable Integer rules;

    @Override
    public Integer call() {
        MinesFile content = file.read();
        boolean verified = content instanceof MouseReplay replay ? verify(replay) : verify(file.recording(content));
        if (configFile == null) {
            say("The board was taken on trust, from the replay itself. Pass --config to check it too.");
        }
        return verified ? 0 : NOT_VERIFIED;
    }

    private boolean verify(Replay<MinesInput, MinesSnapshot> replay) {
        Board claimed = replay.start().board();
        Board start = OpenedStart.of(trustedBoard(ownWord(replay)), claimed);
        MinesweeperGame trusted = MinesweeperGame.of(start.status().isOver() ? start.covered() : start);
        Ranking ranking = replay.rank(trusted);
        Verdict verdict = ranking.verdict();
        if (verdict.isVerified()) {
            Outcome outcome = verdict.outcome();
            say("verified: " + outcome.status() + ", time " + Labels.seconds(outcome.score()) + ", "
                    + Labels.count(replay.length(), "action", "actions"));
            reportHeadStart(claimed);
            say(ranking.message());
            return true;
        }
        say("not verified: " + verdict.message());
        // A verdict keeps the trusted config's values from a stranger, but whoever runs this has that config.
        if (verdict.kind() == Verdict.Kind.DIFFERENT_START) {
            trusted.copyToVerify(replay.start(), Set.of())
                    .differenceFrom(replay.start())
                    .ifPresent(this::say);
        } else if (verdict.kind() == Verdict.Kind.OTHER_EDITION) {
            say("To check it under its own edition, add --rules " + verdict.edition() + ".");
        }
        say("not ranked: " + Objection.UNVERIFIED.sentence());
        return false;
    }

    /** Returns the board that a replay says its player was given. Its edition is never taken on trust. */
    private static Board ownWord(Replay<MinesInput, MinesSnapshot> replay) {
        int newest = BoardConfig.defaults().rules();
        Board claimed = replay.start().board();
        BoardConfig config = replay.start().config().withRules(newest);
        if (!claimed.isLaid() || (config.start().isPresent() && claimed.seed().isPresent())) {
            return Board.create(config);
        }
        Board given = replay.startsFromSave() || claimed.status().isOver() ? claimed.covered() : claimed;
        return given.withConfig(given.config().withRules(newest));
    }

    private void reportHeadStart(Board start) {
        int safeCells = start.geometry().cellCount() - start.mineCount();
        if (start.hiddenSafeCells() < safeCells) {
            say("The game starts with " + (safeCells - start.hiddenSafeCells()) + " of its " + safeCells
                    + " safe cells open.");
        }
    }

    private boolean verify(MouseReplay replay) {
        List<String> faults = new ArrayList<>(replay.falseClaims());
        if (!isOn(trustedBoard(replay.start()), replay)) {
            faults.add("the replay's layout is not the one that " + configFile + " gives");
        }
        if (replay.mode() == MouseReplay.Mode.CHEAT && replay.end().status() == BoardStatus.WON) {
            faults.add("the game was played in cheat mode, with help from its program, so it is not a fair win");
        }
        if (!faults.isEmpty()) {
            faults.forEach(fault -> say("not verified: " + fault));
            say("not ranked: " + Objection.UNVERIFIED.sentence());
            return false;
        }
        say("verified: " + Labels.word(replay.end().status()) + ", time " + Labels.seconds(replay.millis()) + ", "
                + Labels.count(replay.clicks().total(), "click", "clicks")
                + (replay.mode() == MouseReplay.Mode.CLASSIC ? "" : ", mode " + Labels.word(replay.mode()))
                + (replay.isConverted() ? ", converted" : ""));
        say(
                replay.isFairWin()
                        ? "ranked: score " + replay.millis()
                        : replay.objections().stream()
                                .map(Objection::sentence)
                                .collect(Collectors.joining("; ", "not ranked: ", "")));
        return true;
    }

    private boolean isOn(Board trusted, MouseReplay replay) {
        Board claimed = replay.start();
        if (!trusted.geometry().equals(claimed.geometry()) || trusted.mineCount() != claimed.mineCount()) {
            return false;
        } else if (!trusted.config().seed().isPresent() && trusted.seed().isPresent()) {
            say("The config names no seed, so only the size and the number of mines were checked against it.");
            return true;
        }
        MinesweeperGame game = MinesweeperGame.of(trusted.status().isOver() ? trusted.covered() : trusted);
        replay.inputs().stream().takeWhile(input -> !game.board().isLaid()).forEach(game::step);
        return game.board().mines().equals(claimed.mines());
    }

    private Board trustedBoard(Board claimed) {
        Board board = claimed;
        if (configFile != null) {
            MinesFile content = configFile.read();
            if (content instanceof MinesFile.OfConfig given) {
                return Board.create(withFlags(given.config()));
            }
            board = configFile
                    .startingBoard(content)
                    .withQuestionMarks(claimed.config().questionMarks());
        }
        if (seed == null) {
            return board.withConfig(withFlags(board.config()));
        } else if (board.isLaid() && board.config().start().isEmpty()) {
            throw new SubsoilException("--seed does not apply to a fixed layout; leave it out, or pass a JSON config");
        }
        return Board.create(withFlags(board.config()));
    }

    private BoardConfig withFlags(BoardConfig config) {
        return (seed == null ? config : config.withSeed(seed)).withRules(rules == null ? config.rules() : rules);
    }

    private void say(String line) {
        command.commandLine().getOut().println(line);
    }
}
