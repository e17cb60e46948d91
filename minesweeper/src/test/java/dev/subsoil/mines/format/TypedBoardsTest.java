package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.view.PlayerView;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as people type, paste and collect them. A bar stands for the end of a line. */
class TypedBoardsTest {
    static final String TATHAM_SAVE = """
            SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
            VERSION :1:1
            GAME    :5:Mines
            PARAMS  :5:4x2n2
            DESC    :7:0,1,u41
            NSTATES :1:4
            STATEPOS:1:3
            MOVE    :4:F1,0
            MOVE    :9:C0,1;O2,0
            MOVE    :4:O3,0
            """;

    private static final MinesFile CLEAN = new MinesFile.OfBoard(Board.parse(".*..\n...*"));

    private static MinesFile read(String text) {
        return MinesFile.read(text.replace('|', '\n').getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ". * . .|. . . *",
                ".\t*\t.\t.|  .  .  .  *  ",
                "# My board: is it hard?|.*..|######|# row 2...|...*|",
                ".*..||...*",
                "04 02 00 02 01 00 03 01",
                "# hex|04 02 00 02|01 00|03 01|",
                "4x2x2|hmhh|hhhm",
                "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#4x2:u41",
                "<https://example.org/mines.html#4x2n2%3Au41>",
            })
    void eachSpellingGivesTheCleanBoard(String text) {
        assertThat(read(text)).isEqualTo(CLEAN);
    }

    @Test
    void aPositionMayHaveSpacesAndComments() {
        assertThat(read("# Stuck here. Why?|3x1x1|1 H H"))
                .isEqualTo(new MinesFile.OfPosition(PlayerView.parse("1??", 1)));
        assertThat(MinesFile.read("# No. 5\n1 ? ?".getBytes(StandardCharsets.UTF_8), 1))
                .isEqualTo(new MinesFile.OfPosition(PlayerView.parse("1??", 1)));
    }

    @Test
    void aLayoutIsTheSameAtAnySizeAndInAnyEncoding() {
        for (String charset : List.of("UTF-8", "UTF-16", "UTF-32LE", "windows-1252")) {
            for (int padding : new int[] {0, charset.startsWith("UTF-8") ? 9_000_000 : 100}) {
                String text = ".*..\u00a0\n...*\n" + " ".repeat(padding);
                assertThat(MinesFile.read(text.getBytes(Charset.forName(charset))))
                        .isEqualTo(CLEAN);
            }
        }
        assertThat(MinesFile.read("2\u00d71\u00d71\n1H".getBytes(StandardCharsets.ISO_8859_1)))
                .isEqualTo(new MinesFile.OfPosition(PlayerView.parse("1?", 1)));
    }

    @Test
    void savesAndBoardFilesKeepWhatWasPlayed() {
        String restarted = TATHAM_SAVE.replace("MOVE    :9:C0,1;O2,0", "RESTART :7:0,1,u41");
        assertThat(read(restarted)).isEqualTo(read("4x2:0,1,u41"));
        assertThat(((MinesFile.OfBoard) read(TATHAM_SAVE)).board().view().toText())
                .isEqualTo("1F2?\n11??");
        assertThat(((MinesFile.OfBoard) read("4x2x2|1M2h|11hm")).board().view().toText())
                .isEqualTo("1F2?\n11??");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".*..|...*||*...|..*.",
                "# board 1|.*..|...*|# board 2|*...||..*.",
                "4x2:u41|4x2:u82|",
                "4x2x2|hmhh|hhhm||4x2x2|mhhh|hhmh"
            })
    void aFileMayHoldSeveralBoards(String text) {
        assertThat(read(text))
                .isEqualTo(new MinesFile.OfSeveral(List.of(CLEAN, new MinesFile.OfBoard(Board.parse("*...\n..*.")))));
    }

    @Test
    void aBlankLineStartsABoardOnlyBetweenBlocksThatLookLikeBoards() {
        assertThat(Stream.of("*..|...||**.|...", "*.|..||*.|..|..", "*.|..||..|..", "*.||*."))
                .map(TypedBoardsTest::read)
                .hasOnlyElementsOfType(MinesFile.OfBoard.class);
        assertThat(Stream.of("*.|..||**|..", "*.|..||*..|**."))
                .map(TypedBoardsTest::read)
                .hasOnlyElementsOfType(MinesFile.OfSeveral.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '\'', textBlock = """
            '#..|.*.|...'                     ; "#" in column 1 is not a cell
            .* ..|.. .*                       ; a space in column 3
            * . .|. .                         ; row 2 has 2 cells, but every row must have 3
            .*|..||.*|.o                      ; in board 2, "o" in column 2 is not a cell
            .*|..||.*|.o                      ; (line 5)
            04 01 00 01 01 0                  ; column 16 is not a byte
            4x1x2|hmhh                        ; the header gives 2 mines, but the board has 1
            4x1x1|2mhh                        ; (0,0) shows 2, but it has 1
            https://a.org/mines.html#9x9%23123; a random seed and no layout
            https://a.org/mines.html#9x9%2    ; the link is cut short
            SAVEFILE:1:x|GAME    :3:Net       ; a game of "Net", not of Mines
            SAVEFILE:1:x|GAME    :5:Mines     ; it has no PARAMS line
            """)
    void whatCannotBeMeantIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(cause);
    }
}
