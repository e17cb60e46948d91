package dev.subsoil.mines.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A review's memory grows with its moves, and not with moves times cells. */
@Tag("soak")
class LongReviewTest {
    private static final int REVEALS = 70_000;

    @Test
    void seventyThousandRevealsOnALargeBoardFitASmallHeap(@TempDir Path folder) throws Exception {
        Fixtures.runInSmallHeap(LongReviewTest.class, folder);
    }

    public static void main(String[] args) {
        // Every third row is mines, so that no reveal floods.
        List<Cell> cells = Geometry.of(500, 500).cells();
        Board board = Board.of(
                500, 500, cells.stream().filter(cell -> cell.y() % 3 == 1).toList());
        List<MinesInput> inputs = cells.stream()
                .filter(cell -> !board.isMine(cell))
                .limit(REVEALS)
                .map(MinesInput::reveal)
                .toList();

        List<ReviewedMove> moves =
                Review.of(MinesweeperGame.of(board).snapshot(), inputs).moves();

        assertThat(moves.size()).isEqualTo(REVEALS);
        PlayerView last = moves.get(REVEALS - 1).view();
        assertThat(cells.stream().filter(cell -> last.tile(cell).isNumber()).count())
                .isEqualTo(REVEALS - 1);
    }
}
