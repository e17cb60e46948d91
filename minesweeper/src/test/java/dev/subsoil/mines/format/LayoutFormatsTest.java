package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.view.PlayerView;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutFormatsTest {
    private static final String ROWS = "*......\n*......\n*.***..\n.......\n.......";
    private static final Board BOARD = Board.parse(ROWS);
    private static final byte[] MBF = HexFormat.of().parseHex("07050006000000010002020203020402");

    private static MinesFile read(String text) {
        return MinesFile.read(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void mbfIsReadAndWritten() {
        assertThat(Mbf.write(BOARD)).isEqualTo(MBF);
        assertThat(MinesFile.read(MBF)).isEqualTo(new MinesFile.OfBoard(BOARD));
        assertThatThrownBy(() -> Mbf.write(Board.of(256, 1, List.of(Cell.of(0, 0)))))
                .hasMessageContaining("up to 255");
        assertThatThrownBy(() -> MinesFile.read(Arrays.copyOf(MBF, 17))).hasMessageContaining("6 mines take 16");
        for (int length = 1; length < MBF.length; length++) {
            byte[] cut = Arrays.copyOf(MBF, length);
            assertThatThrownBy(() -> MinesFile.read(cut)).hasMessageContaining("cut short");
        }
    }

    @Property(tries = 400, seed = "1")
    @Sampled
    void anyLayoutIsRecognisedInEveryFormat(@ForAll long seed) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(random.nextBoolean() ? 12 : 255);
        int height = 2 + random.nextInt(random.nextBoolean() ? 12 : 254);
        BoardConfig config = BoardConfig.of(width, height, 1 + random.nextInt(Math.min(3000, width * height - 1)));
        Board board = Board.create(config.withSeed(seed)).reveal(Cell.of(0, 0)).board();
        MinesFile expected = new MinesFile.OfBoard(Board.of(width, height, board.mines()));
        assertThat(List.of(MinesFile.read(Mbf.write(board)), read(TathamId.write(board)), read(board.toLayoutText())))
                .containsOnly(expected);
        assertThat(read(MinePosition.write(board.view()))).isEqualTo(new MinesFile.OfPosition(board.view()));
    }

    @Test
    void tathamsOwnIdsDecodeAndEncode() {
        assertThat(Fixtures.jsonLines(Fixtures.resource("tatham.jsonl")))
                .hasSize(40)
                .allSatisfy(row -> {
                    Cell first = Cell.of(row.get("x").asInt(), row.get("y").asInt());
                    Board board = TathamId.read(row.get("id").asText());
                    assertThat(board)
                            .isEqualTo(Board.parse(Fixtures.rows(row))
                                    .reveal(first)
                                    .board());
                    assertThat(TathamId.write(board, first))
                            .isEqualTo(row.get("id").asText());
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"7x5:6,0,m528ab80e4", "7x5:6,0,u8102e0000", "7x5n6a:8102e0000", " 7X5: 6, 0, M528AB\r\n80E4\n"})
    void anIdMayBeSpelledManyWays(String id) {
        assertThat(((MinesFile.OfBoard) read(id)).board().toLayoutText()).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7x5:6,0,m528ab80e    | takes 9; the ID is cut short
            7x5:6,0,u8102e000g   | "g" is not a digit
            7x5:0,0,u8102e0000   | the first cell (0,0) is a mine
            7x5:7,0,u8102e0000   | (7,0) is outside
            9x9:r10,u,abc        | a random seed and no layout
            9x9n10#12345         | a random seed and no layout
            3x2x1/1HH            | it has 1 of its 2 rows
            3x2x1/1HH/1H         | row 2 has 2 cells, but every row must have 3 (line 3)
            3x1x1/1HH/1HH        | more rows than the 1
            3x1x1/19H            | "9" in column 2
            1??/1??              | does not say how many mines
            1??/1??              | a line such as 3x2x1
            rows,columns/1,2     | none of the kinds that can be read
            {"format": "other"}  | another kind
            ```/*./```           | Markdown fence
            """)
    void aBadFileIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPositionIsReadInAnyCaseAndEncoding() {
        MinesFile expected = new MinesFile.OfPosition(PlayerView.parse("1F?\n1F?\n???", 2));
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)) {
            assertThat(MinesFile.read("3 X 3 x 2\r\n1fh\r\n1O?\r\nHIH\r\n".getBytes(charset)))
                    .isEqualTo(expected);
            assertThat(MinesFile.read("1f?\n1F?\n???".getBytes(charset), 2)).isEqualTo(expected);
        }
        assertThat(MinePosition.write(PlayerView.parse("1FQ\n1X?", 2))).isEqualTo("3x2x2\n1FH\n1FH\n");
    }

    @Test
    void aSaveThatACrashLeftFullOfZerosIsNamedAsSuch() {
        assertThatThrownBy(() -> MinesFile.read(new byte[4096])).hasMessageContaining("NUL bytes");
        assertThatThrownBy(() -> read("{\"extends\": \"expert\"}\0\0\0")).hasMessageContaining("NUL bytes");
    }

    @Test
    void ourOwnJsonIsRecognised() {
        MinesweeperGame game = MinesweeperGame.of(BOARD);
        var replay = Recorder.start(game).replay();
        assertThat(read(MinesJson.write(BOARD))).isEqualTo(new MinesFile.OfBoard(BOARD));
        assertThat(read(MinesJson.write(game.view()))).isEqualTo(new MinesFile.OfPosition(game.view()));
        assertThat(read(MinesJson.write(game.snapshot())))
                .isEqualTo(new MinesFile.OfSave(game.snapshot(), Optional.empty()));
        assertThat(read(MinesJson.write(replay))).isEqualTo(new MinesFile.OfReplay(replay));
        assertThat(read("// mine\n{\"extends\": \"expert\"}")).isEqualTo(new MinesFile.OfConfig(BoardConfig.expert()));
    }
}
