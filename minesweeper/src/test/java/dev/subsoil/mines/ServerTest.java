package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import dev.subsoil.mines.view.TileChange;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server holds the game, and talks to a client through a plain {@code ObjectMapper}. */
class ServerTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private static <T> T sent(T value, Class<T> type) throws IOException {
        return MAPPER.readValue(MAPPER.writeValueAsString(value), type);
    }

    @Property(tries = 40, seed = "1")
    void aClientThatGetsOnlyTheChangesStaysInStep(@ForAll long seed) throws IOException {
        BoardConfig config = Fixtures.randomConfigOfAnyKind(seed);
        MinesweeperGame server = MinesweeperGame.create(sent(config, BoardConfig.class));
        PlayerView client = sent(server.view(), PlayerView.class);
        for (MinesInput input : Fixtures.script(config, 100)) {
            assertThat(sent(input, MinesInput.class)).isEqualTo(input);
            PlayerView before = server.view();
            server.step(input);
            TileChange[] changes = server.view().changesSince(before).toArray(TileChange[]::new);
            client = client.with(List.of(sent(changes, TileChange[].class)));
            assertThat(client).isEqualTo(server.view()).hasSameHashCodeAs(server.view());
        }
        for (GameResult row : server.statistics().dated("today").results()) {
            assertThat(sent(row, GameResult.class)).isEqualTo(row);
        }
    }

    @Test
    void theChangesHoldTheNumbersAndNothingElse() {
        Board board = Board.parse("..*.");
        assertThat(board.reveal(Cell.of(0, 0)).board().view().changesSince(board.view()))
                .containsExactly(new TileChange(Cell.of(0, 0), Tile.ZERO), new TileChange(Cell.of(1, 0), Tile.ONE));
    }

    @Test
    void anInputAndASummaryAreWrittenWhole() throws IOException {
        assertThat(MAPPER.writeValueAsString(
                        MinesInput.flagAround(Cell.of(3, 4)).after(250)))
                .isEqualTo("{\"action\":\"flag-around\",\"cell\":{\"x\":3,\"y\":4},\"millis\":250}");
        Statistics table =
                Statistics.parseCsv("rows,columns,mines,success,time,bbbv,clicks,assisted\n9,9,10,true,5,10,20,false");
        assertThat(MAPPER.writeValueAsString(table.byMode()))
                .startsWith("{\"beginner\":{\"played\":1,\"won\":1,\"streak\":1,\"longestStreak\":1,"
                        + "\"bbbvPerSecond\":2.0,\"efficiency\":0.5,\"bestTimes\":[{\"rows\":9,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"action": "reveal"}                | cell: is missing; "reveal" needs one
            {"action": "undo", "cell": [1, 2]}  | cell: (1,2) has no use
            {"action": "revael"}                | did you mean "reveal"?
            {"action": "none", "millis": -1}    | millis: -1 is out of range
            """)
    void aBadInputFromAClientIsRefused(String json, String message) {
        assertThatThrownBy(() -> MAPPER.readValue(json, MinesInput.class)).hasMessageContaining(message);
    }
}
