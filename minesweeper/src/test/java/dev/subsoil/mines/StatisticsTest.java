package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    private static final String HEADER = "rows,columns,mines,success,time,bbbv,clicks,assisted\n";
    private static final String CSV = HEADER + "1,3,1,true,1.25,2,2,false\n";

    private static Statistics won(String layout, int decimals, int millis) {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(layout), decimals);
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        game.step(MinesInput.reveal(Cell.of(layout.length() - 1, 0)).after(millis));
        return game.statistics();
    }

    @Test
    void tablesOfOtherBoardsJoinAtTheFinerPrecision() {
        Statistics record = Statistics.EMPTY.plus(won(".*.", 2, 1254)).plus(won(".**.", 0, 2600));

        assertThat(record.toCsv()).isEqualTo(CSV + "1,4,2,true,3.00,2,2,false\n");
        assertThat(record.plus(Statistics.EMPTY)).isEqualTo(record);
    }

    @Test
    void whatIsWrittenIsReadAgain() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        Statistics none = MinesweeperGame.create(BoardConfig.expert(), 1).statistics();

        for (Statistics table : List.of(none, won(".*.", 0, 7000), won(".*.", 3, 100))) {
            assertThat(Statistics.parseCsv(table.toCsv())).isEqualTo(table);
            assertThat(mapper.readValue(mapper.writeValueAsString(table), Statistics.class))
                    .isEqualTo(table);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CSV,
                "\uFEFFsep=;\r\nRows;Columns;Mines;Success;Time;BBBV;Clicks;Assisted\r\n1;3;1;TRUE;1,25;2;2;FALSE\r\n;;;;;;;\r\n",
                "time\trows\tcolumns\tmines\tsuccess\tbbbv\tclicks\tassisted\r1.25\t1.0\t3\t1\tTrue\t2\t2\tFalse",
                "\"rows\", columns,mines,success,time,bbbv,clicks,assisted,,\n\n\"1\", 3,1,true,\"1,25\",2,2,false,,"
            })
    void aSpreadsheetsVersionIsTheSameTable(String text) {
        assertThat(Statistics.parseCsv(text)).isEqualTo(won(".*.", 2, 1250));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rows,  | row,   | header: "row" is not a column; did you mean "rows"? (line 1)
            ,bbbv  | ''     | header: the column "bbbv" must stand once, not 0 times (line 1)
            rows,  | time,rows, | header: the column "time" must stand once, not 2 times (line 1)
            bbbv   | bbbv,remark | header: "remark" is not a column
            true   | yes    | success: "yes" is not true or false (line 2)
            1.25   | 1.2345 | time: "1.2345" is not a number of seconds with up to 3 decimals (line 2)
            1,3,1  | 1,-3,1 | columns: "-3" is not a whole number from 1 to 4000000 (line 2)
            ,false | ''     | the row has 7 values, but the header has 8 (line 2)
            """)
    void aBadTableIsRefusedWithItsPlace(String from, String to, String message) {
        assertThatThrownBy(() -> Statistics.parseCsv(CSV.replace(from, to)))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> Statistics.parseCsv(" \n")).hasMessageContaining("the text is empty");
    }
}
