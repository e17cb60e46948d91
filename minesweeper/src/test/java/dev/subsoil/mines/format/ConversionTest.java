package dev.subsoil.mines.format;

import static dev.subsoil.mines.MinesInput.chord;
import static dev.subsoil.mines.MinesInput.flagAround;
import static dev.subsoil.mines.MinesInput.reveal;
import static dev.subsoil.mines.MinesInput.toggleFlag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.view.Tiling;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that leave as RAWVF and EVF. */
class ConversionTest {
    private static final Board SMALL = Board.parse(".*..\n....");

    /** Checks that both writers keep all that can be asked of a replay, and returns it. */
    static MouseReplay survivesBothWriters(MouseReplay replay) {
        for (byte[] file : List.of(Evf.write(replay), Rawvf.write(replay).getBytes(StandardCharsets.UTF_8))) {
            MouseReplay again = (MouseReplay) MinesFile.read(file);
            assertThat(figures(again)).as(again.format()).isEqualTo(figures(replay));
            assertThat(again.isConverted()).isTrue();
            assertThat(again.isFairWin()).isEqualTo(replay.isFairWin());
            assertThat(again.objections()).containsAll(replay.objections());
        }
        return replay;
    }

    private static List<Object> figures(MouseReplay replay) {
        return List.of(
                replay.start().toLayoutText(),
                replay.end().view().toText().replace('Q', '?'),
                replay.metrics().toString(),
                replay.mode(),
                replay.player(),
                replay.falseClaims());
    }

    private static MouseReplay own(Board board, MinesInput... inputs) {
        MinesweeperGame game = MinesweeperGame.of(board);
        var recorder = Recorder.start(game);
        List.of(inputs).forEach(input -> game.step(input.after(500)));
        return survivesBothWriters(MouseReplay.of(recorder.replay()));
    }

    private static Cell at(int x, int y) {
        return Cell.of(x, y);
    }

    @ParameterizedTest
    @MethodSource("dev.subsoil.mines.format.BinaryReplaysTest#everyFormat")
    void aRecordersGameKeepsItsFiguresAndItsButtons(BinaryReplaysTest.Written file) {
        MouseReplay replay = survivesBothWriters((MouseReplay) MinesFile.read(file.bytes()));
        assertThat(replay.isConverted()).isFalse();
        assertThat(Evf.read(Evf.write(replay)).pointerAt(699)).isEqualTo(replay.pointerAt(699));
    }

    @Test
    void aFileIsLaidOutAsItsFormatSays() {
        MouseReplay replay =
                own(Board.parse(".*."), reveal(at(0, 0)), reveal(at(2, 0))).withPlayer("Ann\nBoard:");
        assertThat(Rawvf.write(replay)).isEqualTo("""
                RawVF_Version: Rev6
                Program: Subsoil
                Converter: Subsoil
                Player: Ann Board:
                Level: Custom
                Width: 3
                Height: 1
                Mines: 1
                Marks: Off
                Mode: UPK
                Time: 0.500
                BBBV: 2
                Board:
                0*0
                Events:
                0.000 lc 1 1 (8 8)
                0.000 lr 1 1 (8 8)
                0.500 lc 3 1 (40 8)
                0.500 lr 3 1 (40 8)
                won
                """);
        assertThat(Evf.write(replay.withPlayer("A")))
                .asHexString()
                .isEqualToIgnoringCase("04b800" + "0103" + "0001" + "10" + "0001" + "0002" + "000001f4" + "5858"
                        + "00".repeat(16) + "537562736f696c00".repeat(2) + "7574662d3800" + "4100" + "0000" + "0000"
                        + "40"
                        + "0000" + "020000080008" + "030000000000" + "ff01f4" + "020000200000" + "030000000000"
                        + "000000");
    }

    @Test
    void convertingClearsNoFalseClaimAndNoUnfairWin() {
        assertThat(survivesBothWriters(Avf.read(ReplayWriter.avf(false, "B30T1.25")))
                        .falseClaims())
                .hasSize(2);
        assertThat(survivesBothWriters(Evf.read(ReplayWriter.evf(3, 3, 0x80, 0)))
                        .objections())
                .containsExactly(Objection.ASSISTED);
        survivesBothWriters(Rmv.read(ReplayWriter.rmv(2, 2, 15, List.of(at(1, 0)))));
    }

    /** Buttons out of turn, a clock that steps back, places off the board, question marks and odd sizes of cell. */
    @Property(tries = 200, seed = "26")
    void anyMouseEventsKeepTheirFigures(@ForAll long seed) {
        Random random = new Random(seed);
        int cell = random.nextBoolean() ? 16 : 5 + random.nextInt(40);
        boolean wild = random.nextBoolean();
        StringBuilder text = new StringBuilder("Width: 5\nHeight: 4\nSquareSize: " + cell
                + (random.nextInt(4) == 0 ? "\nMarks: On" : "") + (random.nextInt(8) == 0 ? "\nSuperClick: On" : "")
                + "\nBoard:\n00000\n0*000\n00000\n000*0\nEvents:\n");
        List<String> kinds = List.of(
                "lc lr", "rc rr", "rc rr", "mv", "lc rc rr lr", "mc mr", "lc", "lr", "rc", "rr", "mr", "sc", "mt");
        long millis = -2000;
        for (int gesture = 0; gesture < 30; gesture++) {
            for (String kind :
                    kinds.get(random.nextInt(wild ? kinds.size() : 6)).split(" ", -1)) {
                millis += random.nextInt(20) == 0 ? 70_000 : random.nextInt(300) - (wild ? 60 : 0);
                text.append(millis / 1000.0 + " " + kind + " (" + (random.nextInt(6 * cell) - 3) + " "
                        + random.nextInt(4 * cell + 3) + ")\n");
            }
        }
        survivesBothWriters(Rawvf.read(text + "nonstandard"));
    }

    /** Under any help, the mouse leaves the board that our game had. */
    @Property(tries = 100, seed = "26")
    void ourOwnGamesEndOnTheSameBoard(@ForAll long seed) {
        Random random = new Random(seed);
        BoardConfig config = BoardConfig.of(7, 6, 7)
                .withSeed(seed)
                .withAutoFlag(random.nextInt(3) == 0)
                .withQuestionMarks(random.nextBoolean());
        MinesweeperGame game = MinesweeperGame.create(random.nextBoolean() ? config : config.withStart(at(3, 3)));
        var recorder = Recorder.start(game);
        game.step(reveal(at(3, 3)));
        for (int move = 0; move < 80 && !game.status().isOver(); move++) {
            Cell cell = at(random.nextInt(7), random.nextInt(6));
            List<MinesInput> choices =
                    new ArrayList<>(List.of(toggleFlag(cell), chord(cell), flagAround(cell), MinesInput.REDO));
            choices.add(game.board().isMine(cell) ? MinesInput.UNDO : reveal(cell));
            game.step(choices.get(random.nextInt(choices.size())).after(random.nextInt(900)));
        }
        Board end = survivesBothWriters(MouseReplay.of(recorder.replay())).end();
        assertThat(end.status()).isEqualTo(game.status());
        if (end.status() != BoardStatus.WON) {
            assertThat(end.view().toText()).isEqualTo(game.view().toText().replace('Q', '?'));
        }
    }

    @Test
    void aPlainWinOfOursIsAFairWinWithTheSameTimeAndClicks() {
        Board board = Board.create(BoardConfig.beginner().withSeed(7));
        List<MinesInput> moves = new ArrayList<>();
        Board played = board;
        for (int index = 0; !played.status().isOver(); index++) {
            Cell cell = at(index % 9, index / 9);
            if (!played.isMine(cell) && !played.isRevealed(cell)) {
                moves.add(reveal(cell));
                played = played.reveal(cell).board();
            }
        }
        MouseReplay replay = own(board, moves.toArray(MinesInput[]::new));
        assertThat(replay.isFairWin()).isTrue();
        assertThat(replay.mode()).isEqualTo(Mode.CLASSIC);
        assertThat(replay.clicks()).isEqualTo(new Clicks(moves.size(), 0, 0));
        assertThat(replay.millis()).isEqualTo(500L * (moves.size() - 1));

        moves.addAll(1, List.of(MinesInput.PAUSE, MinesInput.RESUME));
        assertThat(own(board, moves.toArray(MinesInput[]::new)).isFairWin()).isFalse();
    }

    @Test
    void helpShowsInTheMode() {
        MouseReplay undone = own(SMALL, reveal(at(3, 0)), reveal(at(1, 0)), MinesInput.UNDO, reveal(at(0, 0)));
        assertThat(undone.mode()).isEqualTo(Mode.CHEAT);
        assertThat(undone.clicks()).isEqualTo(new Clicks(2, 0, 0));
        assertThat(undone.millis()).isEqualTo(1000);
        assertThat(own(SMALL, reveal(at(3, 0)), MinesInput.HINT).mode()).isEqualTo(Mode.CHEAT);
        assertThat(own(SMALL, reveal(at(3, 0)), reveal(at(1, 1)), flagAround(at(2, 0)))
                        .mode())
                .isEqualTo(Mode.CHEAT);
        assertThat(own(Board.create(BoardConfig.beginner().withSeed(1).withNoGuess(true)), reveal(at(4, 4)))
                        .mode())
                .isEqualTo(Mode.VARIANT);
    }

    @Test
    void whatTheFormatsCannotHoldIsRefusedByName() {
        BoardConfig plain = BoardConfig.of(4, 4, 3).withSeed(1);
        Map.of(
                        "a hex grid",
                        plain.withGrid(Tiling.HEX),
                        "edges that wrap",
                        plain.withWrap(true),
                        "a shape with holes",
                        plain.withShape("....", "....", "...X"))
                .forEach((name, config) -> {
                    Board laid = Board.create(config).reveal(at(0, 0)).board();
                    List<ThrowingCallable> writers = List.of(
                            () -> own(Board.create(config), reveal(at(0, 0))),
                            () -> Mbf.write(laid),
                            () -> TathamId.write(laid),
                            () -> MinePosition.write(laid.view()));
                    writers.forEach(writer -> assertThatThrownBy(writer).hasMessageContaining("cannot hold " + name));
                });
        assertThatThrownBy(() -> own(Board.create(plain.withGuessing(Guessing.FAIR)), reveal(at(0, 0))))
                .hasMessageContaining("cannot hold fair guessing");
        Board withLives = SMALL.withConfig(SMALL.config().withLives(2));
        assertThatThrownBy(() -> own(withLives, reveal(at(1, 0)))).hasMessageContaining("lives");
        assertThatThrownBy(() ->
                        own(SMALL.reveal(at(3, 0)).board().reveal(at(0, 0)).board()))
                .hasMessageContaining("starts in the middle of a board");
        assertThatThrownBy(() -> own(Board.create(BoardConfig.beginner()))).hasMessageContaining("no layout");
        assertThatThrownBy(() -> own(Board.of(256, 1, List.of(at(1, 0))), reveal(at(0, 0))))
                .hasMessage("EVF: 256 x 1 is too large; the format holds sides up to 255");
    }

    @Test
    void helpThatOnlyTheHostSawIsNotLostInConverting() {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*."));
        var recorder = Recorder.start(game);
        recorder.markAssisted();
        game.step(reveal(at(0, 0)));
        game.step(reveal(at(2, 0)).after(500));
        assertThat(survivesBothWriters(MouseReplay.of(recorder.replay())).objections())
                .contains(Objection.ASSISTED);
    }
}
