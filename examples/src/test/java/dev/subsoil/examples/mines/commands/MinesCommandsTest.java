package dev.subsoil.examples.mines.commands;

import static dev.subsoil.examples.mines.commands.Run.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.TathamId;
import dev.subsoil.mines.solver.Grade;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinesCommandsTest {
    @TempDir
    private Path folder;

    private String file(String name, String content) {
        SaveFiles.write(folder.resolve(name), content);
        return folder.resolve(name).toString();
    }

    private static String win(MinesweeperGame game) {
        var recorder = Recorder.start(game);
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        game.step(MinesInput.NONE.after(1250));
        for (int i = 0; i < 81; i++) {
            if (!game.board().isMine(Cell.of(i % 9, i / 9))) {
                game.step(MinesInput.reveal(Cell.of(i % 9, i / 9)));
            }
        }
        return MinesJson.write(recorder.replay());
    }

    @Test
    void statsMeasuresATextLayout() {
        assertThat(run("mines", "stats", file("board", "*......\r\n*......\r\n*.***..\r\n.......\r\n.......\r\n")))
                .isEqualTo(
                        new Run(0, "size: 7 x 5\nmines: 6\n3BV: 2\nopenings: 1\nislands: 1\nZiNi: 2\nHZiNi: 2\n", ""));
    }

    @Test
    void oddsPrintsCertaintiesAndChances() {
        assertThat(run("mines", "odds", file("row", "?1?1?"), "--mines", "2").out())
                .startsWith("   mine      1   safe      1   mine\n")
                .endsWith("best move: (2,0)\n");
        assertThat(run("mines", "odds", file("corner", "2x2x1\n1H\nHH")).out())
                .startsWith("      1  33.3%\n  33.3%  33.3%\n");
        Run impossible = run("mines", "odds", file("impossible", "2x1x1\n3H"));
        assertThat(impossible.status()).isEqualTo(2);
        assertThat(impossible.err()).contains("(0,0)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "tatham", "mbf", "json"})
    void generateWritesTheBoardThatTheLibraryLays(String format) {
        Path output = folder.resolve("board");
        Run run = run(
                "mines",
                "generate",
                "--preset",
                "Beginner",
                "--max-grade",
                "pair",
                "--seed",
                "4",
                "--first",
                "1,2",
                "--format",
                format,
                "--output",
                output.toString());
        BoardConfig config = BoardConfig.beginner()
                .withNoGuess(true)
                .withMaxGrade(Grade.PAIR)
                .withSeed(4);
        assertThat(run.status()).isZero();
        assertThat(InputFile.of(output).board(InputFile.of(output).read()).mines())
                .isEqualTo(Board.create(config).reveal(Cell.of(1, 2)).board().mines());
    }

    @Test
    void verifyGoesByTheTrustedConfigAndSaysWhenItHasNone() {
        String replay =
                file("replay", win(MinesweeperGame.create(BoardConfig.beginner().withSeed(8))));
        String config = file("config", "{\"extends\": \"beginner\", \"seed\": 1}");
        assertThat(run("mines", "verify", replay).out())
                .startsWith("verified: won, time 1.250 s")
                .contains("on trust");
        Run trusted = run("mines", "verify", replay, "--config", config, "--seed", "8");
        assertThat(trusted.status()).isZero();
        assertThat(trusted.out()).doesNotContain("on trust");
        Run other = run("mines", "verify", replay, "--config", config);
        assertThat(other.status()).isEqualTo(1);
        assertThat(other.out()).contains("config.seed: 8 instead of 1");
    }

    @Test
    void verifyRanksAReplayOrASaveUnderTheTrustedEdition() {
        MinesweeperGame game =
                MinesweeperGame.create(BoardConfig.beginner().withSeed(8).withRules(1));
        var recorder = Recorder.start(game);
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        String begun = file("begun", MinesJson.write(recorder.save()));
        game.board().geometry().cells().stream()
                .filter(cell -> !game.board().isMine(cell))
                .forEach(cell ->
                        game.step(MinesInput.reveal(cell).after(game.board().isRevealed(cell) ? 0 : 400)));
        String won = file("won", MinesJson.write(recorder.save()));

        assertThat(run("mines", "verify", won, "--rules", "1").out())
                .contains("\nranked: score " + game.elapsedMillis());
        assertThat(run("mines", "verify", begun, "--rules", "1").out()).contains("not ranked: the game is unfinished");
        Run newest = run("mines", "verify", won);
        assertThat(newest.status()).isEqualTo(1);
        assertThat(newest.out()).contains("add --rules 1", "not ranked");
        assertThat(run("mines", "verify", file("bare", MinesJson.write(game.snapshot())))
                        .err())
                .contains("a saved game with no recording");
        assertThat(run("mines", "review", won).out()).contains("reveals: ");
    }

    @Test
    void verifyTakesALaterBoardOfAGameWithNoSeed() {
        for (BoardConfig config :
                List.of(BoardConfig.beginner(), BoardConfig.beginner().withStart(Cell.of(4, 4)))) {
            MinesweeperGame game = MinesweeperGame.create(config);
            var recorder = Recorder.start(game);
            game.tick(0, MinesInput.RESTART);
            game.step(MinesInput.reveal(Cell.of(4, 4)));
            String replay = file("replay", MinesJson.write(recorder.replay()));
            assertThat(run("mines", "verify", replay).out()).startsWith("verified");
            assertThat(run("mines", "verify", replay, "--config", file("config", MinesJson.write(config)))
                            .out())
                    .startsWith("verified");
        }
    }

    @Test
    void convertGoesByTheEndingAndReplacesOnlyWhatItWrote() {
        String replay =
                file("replay", win(MinesweeperGame.create(BoardConfig.beginner().withSeed(8))));
        String evf = folder.resolve("game.EVF").toString();
        String rawvf = folder.resolve("game.rawvf").toString();
        for (int time = 0; time < 2; time++) {
            assertThat(run("mines", "convert", replay, evf, "--player", "Zo\u00eb")
                            .status())
                    .isZero();
        }
        assertThat(run("mines", "convert", evf, rawvf).status()).isZero();
        assertThat(run("mines", "stats", rawvf).out())
                .contains("time: 1.250 s", "format: RAWVF\nconverted: yes\nplayer: Zo\u00eb");

        String original = file("original.rawvf", "Width: 3\nHeight: 1\nBoard:\n0*0\n0.00 lr (8 8)\n2.00 lr (40 8)\n");
        assertThat(run("mines", "convert", evf, original).err()).contains("is not a converted RAWVF replay");
        assertThat(run("mines", "convert", evf, evf).err()).contains("would replace the file that IN reads");
        assertThat(run("mines", "convert", evf, "game.avf").err()).contains("must end in .rawvf or .evf");
    }

    @Test
    void noCommandReplacesAnInputOrAFileOfAnotherKind() {
        String config = file("config.json", "{}");
        String first = file("a.txt", ".*.");
        assertThat(List.of(
                        run("mines", "generate", "--config", config, "--format", "json", "--output", config),
                        run("mines", "generate", "--output", config),
                        run("mines", "stats", "--output", first, file("b.txt", "*..")),
                        run("mines", "stats", "--output", first, folder.toString())))
                .allMatch(run -> run.status() == 2 && run.err().contains("would replace"));
        assertThat(Path.of(config)).hasContent("{}");
        assertThat(Path.of(first)).hasContent(".*.");
    }

    @Test
    void aPastedIdReadsWhereItIsNoLegalPath() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            for (String id : List.of("3x1:u4", " 3X1:U4\n", "https://example.org/mines.html#3x1:u4")) {
                assertThat(new InputFile(id, windows).read()).isEqualTo(new MinesFile.OfBoard(Board.parse(".*.")));
            }
            assertThatThrownBy(new InputFile("what?", windows)::read)
                    .hasMessageContaining("neither the name of a file");
        }
    }

    @Test
    void theCommandsTakeOtherBoards() {
        String board =
                run("mines generate --shape X.../..../.XX./.... --grid hex --wrap --guessing fair --mines 3 --seed 1 --format json"
                                .split(" ", -1))
                        .out();
        assertThat(run("mines", "stats", file("board", board)).out())
                .startsWith("size: 4 x 4 hex wrapped with 3 holes\nmines: 3\nguessing: fair\n");
        // On hexagons the first cell of an even row does not touch the second of the next.
        assertThat(run("mines", "odds", file("hex", "1?-\n???"), "--mines", "1", "--grid", "hex")
                        .out())
                .startsWith("      1  50.0%       \n     50.0%   safe   safe\n");
        assertThat(
                        run("mines solve --preset beginner --mines 25 --grid hex --guessing fair --games 20 --effort low --seed 1 --quiet"
                                        .split(" ", -1))
                                .out())
                .contains("won: 20\n")
                .doesNotContain("guesses a game: 0.000");
    }

    @Test
    void aReplayThatStartsOpenedVerifiesAgainstAnyDescriptionOfItsBoard() {
        Board opened = Board.create(BoardConfig.beginner().withSeed(1))
                .reveal(Cell.of(8, 8))
                .board();
        String id = TathamId.write(opened, Cell.of(8, 8));
        for (Board start : List.of(opened, TathamId.read(id))) {
            String replay = file("replay", win(MinesweeperGame.of(start)));
            assertThat(run("mines", "verify", replay).out())
                    .startsWith("verified: won")
                    .contains("71 safe cells open");
            for (String trusted : List.of(
                    id, opened.toLayoutText(), MinesJson.write(opened), "{\"extends\": \"beginner\", \"seed\": 1}")) {
                assertThat(run("mines", "verify", replay, "--config", file("trusted", trusted))
                                .out())
                        .startsWith("verified: won");
            }
            assertThat(run(
                                    "mines",
                                    "verify",
                                    replay,
                                    "--config",
                                    file("other", "{\"extends\": \"beginner\", \"seed\": 2}"))
                            .status())
                    .isEqualTo(1);
        }
    }

    @Test
    void aHeadStartOfMoreThanOneClickNeedsToBeTrusted() {
        Board ahead = Board.parse(".*.*.")
                .reveal(Cell.of(0, 0))
                .board()
                .reveal(Cell.of(2, 0))
                .board();
        MinesweeperGame game = MinesweeperGame.of(ahead);
        var recorder = Recorder.start(game);
        game.step(MinesInput.reveal(Cell.of(4, 0)));
        String replay = file("replay", MinesJson.write(recorder.replay()));
        assertThat(run("mines", "verify", replay, "--config", file("covered", ".*.*."))
                        .status())
                .isEqualTo(1);
        assertThat(run("mines", "verify", replay, "--config", file("ahead", MinesJson.write(ahead)))
                        .out())
                .contains("verified: won", "starts with 2 of its 3 safe cells open");
        assertThat(run("mines", "stats", replay).out()).contains("solved 3BV: 1\n", "correctness: 1.000\n");
    }

    @Test
    void aConfigWithAStartCellTakesItsSeedFromTheFlag() {
        BoardConfig config = BoardConfig.beginner().withStart(Cell.of(4, 4));
        String replay = file("replay", win(MinesweeperGame.create(config.withSeed(5))));
        String trusted = file("config", MinesJson.write(config));
        assertThat(run("mines", "verify", replay).status()).isZero();
        assertThat(run("mines", "verify", replay, "--config", trusted, "--seed", "5")
                        .status())
                .isZero();
        assertThat(run("mines", "verify", replay, "--config", trusted, "--seed", "6")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aWinWithHelpDoesNotVerifyAndOneOnAKnownBoardSaysSo() {
        String game = "Width: 3\nHeight: 1\nBoard:\n0*0\n0.00 lr (8 8)\n2.00 lr (40 8)\n";
        Run cheat = run("mines", "verify", file("cheat", "Mode: cheat\n" + game));
        assertThat(cheat.status()).isEqualTo(1);
        assertThat(cheat.out()).contains("cheat mode", "not a fair win");
        assertThat(run("mines", "verify", file("known", "Mode: UPK\n" + game)).out())
                .startsWith(
                        "verified: won, time 2.000 s, 2 clicks, mode seen-before\nnot ranked: the board had been tried before");
    }

    @Test
    void anotherProgramsReplayIsCheckedAgainstItsClaimsAndALayout() {
        String text = "Width: 3\nHeight: 1\nMines: 1\nTime: 2.00\nBoard:\n0*0\n0.00 lr (8 8)\n2.00 lr (40 8)\n";
        String replay = file("replay", text);
        assertThat(run("mines", "verify", replay, "--config", file("same", ".*."))
                        .status())
                .isZero();
        assertThat(run("mines", "verify", replay, "--config", file("other", "..*"))
                        .status())
                .isEqualTo(1);
        assertThat(run("mines", "verify", replay, "--config", file("expert", "{\"extends\": \"expert\"}"))
                        .status())
                .isEqualTo(1);
        assertThat(run("mines", "verify", file("fast", text.replace("Time: 2", "Time: 1")))
                        .out())
                .startsWith("not verified: the file claims 1000 ms");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mines stats absent.txt                                       | no such file
            mines generate --mines 100                                   | 100 is too many
            mines generate --preset expret                               | not beginner, intermediate, expert
            mines generate --first 10,0                                  | from 0,0 to 9,9
            mines generate --format mbf                                  | --output
            mines generate --max-grade guess                             | not single, pair
            mines generate --no-guess --columns 2 --rows 3 --first 0,0   | without a guess
            mines generate --grid hex                                    | cannot hold a hex grid
            mines generate --wrap --format tatham                        | cannot hold edges that wrap
            mines generate --shape X../... --format mine                 | cannot hold a shape with holes
            mines generate --guessing fair                               | cannot hold fair guessing
            mines generate --shape X../... --rows 5                      | a shape gives the board's size
            mines solve --grid hex --wrap --rows 9                       | even number
            play minesweeper --flag-button 0                             | two different buttons
            play minesweeper --restart-key F                             | already has a job
            play minesweeper --mask-color beef                           | "beef" is not a colour
            play minesweeper --digit-char abc                            | has 3 labels
            play minesweeper --digit-color red,#00f                      | has 2 colours
            play minesweeper --window-size big                           | is not a size
            play minesweeper --time-precision 4                          | must be 0 to 3
            play minesweeper --load a --rows 5                           | brings its own board
            play minesweeper --save .                                    | cannot be written
            play minefield --one-in 0                                    | 1 or more
            """)
    void badInputIsAMessageAndStatusTwo(String line, String cause) {
        Run run = run(line.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).doesNotContain("Exception");
    }
}
