package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    private static final String HEADER = "rows,columns,mines,success,time,bbbv,clicks,assisted\n";
    private static final String CSV = HEADER + "1,3,1,true,1.25,2,2,false\n";

    private static final MinesInput LEFT = MinesInput.reveal(Cell.of(0, 0));
    private static final MinesInput MINE = MinesInput.reveal(Cell.of(1, 0));
    private static final MinesInput RIGHT = MinesInput.reveal(Cell.of(2, 0));

    private static MinesweeperGame played(MinesInput... inputs) {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*."));
        List.of(inputs).forEach(game::step);
        return game;
    }

    private static Statistics won(String layout, int decimals, int millis) {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(layout), decimals);
        game.step(LEFT);
        game.step(MinesInput.reveal(Cell.of(layout.length() - 1, 0)).after(millis));
        return game.statistics();
    }

    private static MinesweeperGame reloaded(MinesweeperGame game) {
        return MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
    }

    @Test
    void aRowTellsHowTheBoardWasPlayed() {
        MinesweeperGame game = MinesweeperGame.of(
                Board.parse(".*.*.").withConfig(BoardConfig.of(5, 1, 2).withLives(2)));
        List.of(MinesInput.PAUSE, MinesInput.RESUME, LEFT, MinesInput.PAUSE, MinesInput.RESUME, MINE.after(1500), RIGHT)
                .forEach(game::step);
        game.step(MinesInput.chord(Cell.of(2, 0)));
        game.step(MinesInput.toggleFlag(Cell.of(4, 0)));
        game.step(MinesInput.reveal(Cell.of(3, 0)).after(2500));

        GameResult row = game.statistics().dated("2030-01-31").results().get(0);
        assertThat(row.withId("").withLayout(Optional.empty()))
                .isEqualTo(GameResult.builder()
                        .rows(1)
                        .columns(5)
                        .mines(2)
                        .success(false)
                        .millis(4000)
                        .bbbv(3)
                        .solvedBbbv(2)
                        .clicks(6)
                        .reveals(4)
                        .flags(1)
                        .chords(1)
                        .pauses(1)
                        .mistakes(2)
                        .assisted(false)
                        .mode("custom 5x1/2 2-lives fixed-layout")
                        .date("2030-01-31")
                        .build());
        assertThat(row.bbbvPerSecond()).hasValue(0.5);
        assertThat(row.efficiency()).hasValue(2 / 6.0);
    }

    @Test
    void aRowsSeedLaysItsBoardAgain() {
        MinesweeperGame game = MinesweeperGame.create(
                BoardConfig.expert().withStart(Cell.of(3, 3)).withSeed(1));
        game.step(MinesInput.RESTART);
        game.step(MinesInput.reveal(game.board().mines().get(0)));

        long seed = Statistics.parseCsv(game.statistics().toCsv())
                .results()
                .get(0)
                .seed()
                .getAsLong();
        assertThat(Board.create(game.config().withSeed(seed)).mines())
                .isEqualTo(game.board().mines());
        assertThat(game.statistics().toCsv())
                .as("all digits survive a spreadsheet")
                .contains(",'" + seed + ",");
    }

    @Test
    void aCleanWinIsNeverLost() {
        MinesweeperGame game = played(LEFT, RIGHT.after(900));
        Statistics clean = game.statistics();
        List.of(MinesInput.UNDO, MINE.after(50)).forEach(game::step);

        assertThat(game.status()).isEqualTo(BoardStatus.LOST);
        assertThat(reloaded(game).statistics()).isEqualTo(clean);
        assertThat(clean.results()).singleElement().matches(GameResult::isCleanWin);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void mergingCountsNoGameTwice(int rules) {
        MinesweeperGame game = Fixtures.played(BoardConfig.of(4, 4, 3).withRules(rules), 300);
        Statistics before =
                Statistics.parseCsv(game.statistics().dated("monday").toCsv());
        Statistics after = before.plus(reloaded(game).statistics().dated("tuesday"));

        assertThat(before.results()).hasSizeGreaterThan(5);
        assertThat(after).isEqualTo(before).isEqualTo(after.plus(after));
    }

    @Test
    void aBoardThatIsFinishedAgainReplacesItsRowInEitherOrder() {
        MinesweeperGame game = played(LEFT, MINE);
        Statistics lost = game.statistics();
        List.of(MinesInput.UNDO, RIGHT).forEach(game::step);

        assertThat(lost.plus(game.statistics())).isEqualTo(game.statistics());
        assertThat(game.statistics().plus(lost)).isEqualTo(game.statistics());
    }

    @Test
    void twoPlaysOfOneLayoutAreTwoRowsAndSoAreTwinsInAnOldFile() {
        assertThat(won(".*.", 0, 1001).plus(won(".*.", 0, 1002)).results()).hasSize(2);
        Statistics twins = Statistics.parseCsv(CSV + CSV.substring(HEADER.length()));
        assertThat(twins.plus(twins).results()).hasSize(2);
    }

    @Test
    void eachModeHasItsOwnRecord() {
        Map<String, ModeSummary> modes = Statistics.parseCsv("""
                rows,columns,mines,success,time,bbbv,clicks,assisted,retry
                9,9,10,true,10,20,25,false,false
                9,9,10,true,5,10,15,false,false
                16,30,99,false,70,150,90,false,false
                9,9,10,true,9,18,20,false,false
                9,9,10,true,1,20,20,true,false
                9,9,10,true,8,16,20,false,false
                9,9,10,false,2,16,3,false,true
                9,9,10,true,2,16,16,false,true
                """).byMode();

        assertThat(modes.keySet()).containsExactly("beginner", "expert");
        ModeSummary beginner = modes.get("beginner");
        assertThat(List.of(beginner.played(), beginner.won(), beginner.streak(), beginner.longestStreak()))
                .containsExactly(5, 5, 1, 3);
        assertThat(beginner.bestTimes()).map(GameResult::millis).containsExactly(5000L, 8000L, 9000L, 10_000L);
        assertThat(beginner.bbbvPerSecond()).hasValue(2);
        assertThat(beginner.efficiency()).hasValue(0.8);
        assertThat(modes.get("expert").bestTimes()).isEmpty();
    }

    @Test
    void tablesOfOtherBoardsJoinAtTheFinerPrecision() {
        Statistics record = Statistics.EMPTY.plus(won(".*.", 2, 1254)).plus(won(".**.", 0, 2600));

        assertThat(record.toCsv()).contains("\n1,3,1,true,1.25,2,2,false,", "\n1,4,2,true,3.00,2,2,false,");
        assertThat(record.plus(Statistics.EMPTY)).isEqualTo(record);
        assertThat(record.where(row -> row.columns() == 3)).isEqualTo(won(".*.", 2, 1254));
    }

    @Test
    void whatIsWrittenIsReadAgain() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        Statistics none = MinesweeperGame.create(BoardConfig.expert(), 1).statistics();

        for (Statistics table : List.of(none, won(".*.", 0, 7000), won(".*.", 3, 100), Statistics.parseCsv(CSV))) {
            assertThat(Statistics.parseCsv(table.toCsv())).isEqualTo(table);
            assertThat(mapper.readValue(mapper.writeValueAsString(table), Statistics.class))
                    .isEqualTo(table);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1       | '=1+1
            @daily     | '@daily
            007        | '007
            TRUE       | 'TRUE
            'tis       | ''tis
            a;b,"c" é  | "a;b,""c"" é"
            """)
    void aNameStaysTextInASpreadsheet(String mode, String cell) {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.of(2, 1, 1).withMode(mode));
        game.step(LEFT);
        String csv = game.statistics().dated("=TODAY()").toCsv();

        assertThat(csv).contains("," + cell + ",'=TODAY(),");
        assertThat(Statistics.parseCsv(csv).results().get(0).mode()).isEqualTo(mode);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFsep=;\r\nRows;Columns;Mines;Success;Time;BBBV;Clicks;Assisted\r\n1;3;1;WAHR;1,25;2;2;FALSCH\r\n;;;;;;;\r\n",
                "time\trows\tcolumns\tmines\tsuccess\tbbbv\tclicks\tassisted\r1.25\t1.0\t3\t1\tTrue\t2\t2\tFalse",
                "\"rows\", columns,mines,success,time,bbbv,clicks,assisted,,\n\n\"1\", 3,1,true,\"1,25\",2,2,false,,",
                "My games; by rows and mines,,,\n\n" + CSV,
                HEADER + "1.000,3.000,1.000,1,1.25,2.000,2.000,0\n",
                "\"Mine\" games, 2030\n\uFEFF\"rows\"" + ","
                        + "columns,mines,success,time,bbbv,clicks,assisted\n1,3,1,1,1.25,2,2,0",
                HEADER + "1,3,1,1,1.25E+00,2,2,0\n",
                "mode," + HEADER + "custom\u00a03x1/1,1,3,1,true,1.25,2,2,false\n",
                "remark," + HEADER + "\"lucky,\nvery\",1,3,1,yes,1.25,2,2,no\n",
                "," + HEADER + "0,1,3,1,true,1.25,2,2,false\n"
            })
    void aSpreadsheetsVersionIsTheSameTable(String text) {
        assertThat(Statistics.parseCsv(text)).isEqualTo(Statistics.parseCsv(CSV));
        assertThat(Statistics.parseCsv(text).toCsv()).contains("\n1,3,1,true,1.25,2,2,false,false,custom 3x1/1,");
    }

    @Test
    void aSeedMayHaveAPointButNotBeRounded() {
        String table = "seed," + HEADER + "20812.0,9.0,9.0,10.0,true,23.0,21.0,24.0,false";
        assertThat(Statistics.parseCsv(table).results().get(0).seed()).hasValue(20812);
        for (String rounded : List.of("9007199254740992.0", "1.23457E+11", "20812.5")) {
            assertThatThrownBy(() -> Statistics.parseCsv(table.replace("20812.0", rounded)))
                    .hasMessageContaining("all its digits");
        }
    }

    @Test
    void aColumnOfTheUsersOwnIsWrittenAgain() {
        Statistics annotated =
                Statistics.parseCsv("remark,mood," + HEADER + "\"lucky,\nvery\",-5,1,3,1,true,1.25,2,2,false\n");

        assertThat(Statistics.parseCsv(CSV)
                        .plus(annotated)
                        .plus(won(".*.", 2, 5))
                        .toCsv())
                .contains(",id,layout_id,remark,mood\n", ",\"lucky,\nvery\",-5\n")
                .endsWith(",,\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rows,  | row,   | header: "row" is not a column; did you mean "rows"? (line 1)
            ,bbbv  | ''     | header: the column "bbbv" is missing (line 1)
            rows,  | time,rows, | header: the column "time" stands twice; it must stand once (line 1)
            ,      | :      | no line is a header
            true   | maybe  | success: "maybe" is not true or false (line 2)
            true   | "true  | a quote opens here and does not close at the end of its value; the file may be cut short (line 2)
            1.25   | 1.2345 | time: "1.2345" is not a number of seconds with up to 3 decimals (line 2)
            1.25   | 1,25   | the row has 9 values, but the header has 8 (line 2)
            1,3,1  | 1,-3,1 | columns: "-3" is not a whole number from 1 to 4000000 (line 2)
            2,2,f  | 2,2.000,f | clicks: "2.000" is not clear, as its zeros may be thousands or decimals
            assisted | assisted,id | the row has 8 values, but the header has 9 (line 2)
            ,false | ''     | the row has 7 values, but the header has 8 (line 2)
            """)
    void aBadTableIsRefusedWithItsPlace(String from, String to, String message) {
        assertThatThrownBy(() -> Statistics.parseCsv(CSV.replace(from, to)))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> Statistics.parseCsv(" \n")).hasMessageContaining("the text is empty");
    }
}
