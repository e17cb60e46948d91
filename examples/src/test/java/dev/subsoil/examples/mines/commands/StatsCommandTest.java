package dev.subsoil.examples.mines.commands;

import static dev.subsoil.examples.mines.commands.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.SaveFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatsCommandTest {
    /** Two cells to open, 32 pixels apart, in two seconds and with one click wasted. */
    private static final String GAME = """
            Width: 3
            Height: 1
            Board:
            0*0
            0.00 lc (8 8)
            0.00 lr (8 8)
            1.00 lc (8 8)
            1.00 lr (8 8)
            2.00 lc (40 8)
            2.00 lr (40 8)
            """;

    private static final String SMALL_BOARD =
            "size: 3 x 1\nmines: 1\n3BV: 2\nopenings: 0\nislands: 2\nZiNi: 2\nHZiNi: 2\n";

    @TempDir
    private Path folder;

    private String file(String name, String content) {
        SaveFiles.write(folder.resolve(name), content);
        return folder.resolve(name).toString();
    }

    @Test
    void oneReplayPrintsEachMeasureOnALine() {
        Run run = run("mines", "stats", file("game", "Player: Zo\u00eb\nTime: 1.5\n" + GAME));
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith(SMALL_BOARD + """
                status: won
                solved 3BV: 2
                time: 2.000 s
                clicks: 3 left, 0 right, 0 chords
                3BV/s: 1.000
                IOE: 0.667
                effective clicks: 2 left, 0 right, 0 chords
                correctness: 0.667
                throughput: 1.000
                path: 32.00
                STNB: none
                format: RAWVF
                player: Zo\u00eb
                mode: classic
                fair win: no
                false claims: the file claims 1500 ms, but its events take 2000 ms
                definitions: as in ms-toollib.""");
    }

    @Test
    void aFolderIsATableAndABadFileDoesNotStopIt() {
        String cut = file("a", GAME.substring(0, 50));
        String layout = file("b", ".*.");
        String game = file("in/c", GAME);
        file(".hidden", "not a board");
        Run run = run("mines", "stats", folder.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("3/3", cut + ": RAWVF: ").doesNotContain("hidden");
        assertThat(run.out().lines().skip(1))
                .containsExactly(
                        layout + ",1,,,,3,1,1,,,2,,0,2,2,2,,,,,,,,,,,,,,,,square,false,0,luck",
                        game
                                + ",1,RAWVF,,classic,3,1,1,won,2.000,2,2,0,2,2,2,3,0,0,2,0,0,1.000,0.667,0.667,1.000,32.00,,true,,false,square,false,0,luck");
        assertThat(run.out()).startsWith("file,board,format,player,mode,width,height,mines,status,time,bbbv,");
    }

    @Test
    void aTableInTheFolderIsNotMeasuredNextTimeAndAnInputIsNeverOverwritten() throws IOException {
        String game = file("game", "Player: =1+1\n" + GAME);
        Path table = folder.resolve("games.json");
        for (int time = 0; time < 2; time++) {
            assertThat(run("mines", "stats", folder.toString(), "--quiet", "--output", table.toString()))
                    .isEqualTo(new Run(0, "", ""));
        }
        JsonNode rows = new ObjectMapper().readTree(table.toFile());
        assertThat(rows).hasSize(1);
        assertThat(rows.get(0).toString())
                .contains("\"player\":\"=1+1\"", "\"zini\":2,", "\"ioe\":0.667,", "\"stnb\":null");
        assertThat(run("mines", "stats", game, "--output", game).err())
                .contains("would replace the file that FILE reads");
        assertThat(SaveFiles.read(Path.of(game))).endsWith(GAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann Lee          | Ann Lee
            May              | May
            =SUM(A1,"x")     | "'=SUM(A1,""x"")"
            @home            | '@home
            -Bo-             | '-Bo-
            a;+1             | "a;'+1"
            007              | '007
            1E5              | '1E5
            3/4              | '3/4
            May 5            | 'May 5
            true             | 'true
            """)
    void aNameStaysTextInASpreadsheet(String name, String field) {
        assertThat(run("mines", "stats", "--format", "csv", file("game", "Player: " + name + "\n" + GAME))
                        .out())
                .contains(",RAWVF," + field + ",classic,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text --rows 9", "text --rows 1", "tatham", "mine", "json"})
    void whatGenerateWritesIsReadAsThatManyBoards(String format) {
        String boards = file(
                "boards",
                run(("mines generate --seed 1 --count 3 --format " + format).split(" ", -1))
                        .out());
        assertThat(run("mines", "stats", boards).out())
                .containsSubsequence("board: 1 of 3", "board: 3 of 3\nsize: 10 x");
        assertThat(run("mines", "odds", boards).out())
                .containsSubsequence("board: 1 of 3", "board: 3 of 3", "best move");
        assertThat(run("mines", "verify", boards).err()).contains("holds 3 boards");
    }

    @Test
    void aBoardMayComeOnStandardInputOrAsAPastedLink() {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(". * .\n".getBytes(StandardCharsets.UTF_8)));
        try {
            assertThat(run("mines", "stats", "-").out()).isEqualTo(SMALL_BOARD);
        } finally {
            System.setIn(keyboard);
        }
        assertThat(run("mines", "stats", "https://example.org/mines.html#3x1%3Au4")
                        .out())
                .isEqualTo(SMALL_BOARD);
    }

    @Test
    void anEmptyFolderAndAnUnknownCodePageAreNamed() {
        assertThat(run("mines", "stats", folder.toString()).err()).contains("is a folder with no files in it");
        assertThat(run("mines", "stats", "x", "--code-page", "klingon").err())
                .contains("\"klingon\" is not a code page");
    }
}
