package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import org.junit.jupiter.api.Test;

class BoardValueTest {
    private static final Board BOARD = Board.parse(".*.\n...");

    @Test
    void itContainsJustItsOwnCells() {
        assertThat(BOARD.contains(Cell.of(2, 1))).isTrue();
        assertThat(BOARD.contains(Cell.of(3, 1))).isFalse();
        assertThat(BOARD.contains(Cell.of(0, -1))).isFalse();
    }

    @Test
    void anotherLayoutMarkOrConfigMakesAnotherBoard() {
        Board[] others = {
            Board.parse("*..\n..."),
            BOARD.toggleFlag(Cell.of(0, 0)).board(),
            BOARD.withQuestionMarks(!BOARD.config().questionMarks())
        };
        assertThat(BOARD).isEqualTo(Board.parse(".*.\n...")).hasSameHashCodeAs(Board.parse(".*.\n..."));
        for (Board other : others) {
            assertThat(BOARD.equals(other)).isFalse();
            assertThat(BOARD).doesNotHaveSameHashCodeAs(other);
        }
    }

    @Test
    void itPrintsItsSizeAndStatusButNoMine() {
        assertThat(BOARD.toString()).contains("3", "2", "1 mined", "ready").doesNotContain("*");
    }
}
