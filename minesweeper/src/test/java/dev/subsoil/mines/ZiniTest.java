package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.conformance.Sampled;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ZiniTest {
    @Test
    void oneChordBeatsFiveClicksButOnlyForAPlayerWhoKnowsWhere() {
        // Opening (1,0), a flag and a chord clear it. The human variant starts on (0,0) and needs a fourth click.
        BoardMetrics metrics = BoardMetrics.of(Board.parse("...\n.*."));
        assertThat(List.of(metrics.bbbv(), metrics.zini(), metrics.humanZini())).containsExactly(5, 3, 4);
    }

    @Property(tries = 150, seed = "1")
    @Sampled
    void bothMatchAGameThatIsPlayedOutOnTheBoard(@ForAll long seed) {
        BoardConfig config = Fixtures.randomConfigOfAnyKind(seed);
        Board laid =
                Board.create(config).reveal(config.geometry().cells().get(0)).board();
        Board board = Board.of(laid.geometry(), laid.mines());
        BoardMetrics metrics = BoardMetrics.of(board);
        assertThat(metrics.zini()).isEqualTo(new SlowPlayer(board, false).play());
        assertThat(metrics.humanZini()).isEqualTo(new SlowPlayer(board, true).play());
    }

    /** Works every gain out afresh before each move, straight from the definition. */
    private static final class SlowPlayer {
        private final Board covered;
        private final boolean human;
        private final List<Cell> byColumn;
        private Board board;
        private int clicks;

        SlowPlayer(Board covered, boolean human) {
            this.covered = covered;
            this.board = covered;
            this.human = human;
            this.byColumn = covered.geometry().cells().stream()
                    .sorted(Comparator.comparing(Cell::x).thenComparing(Cell::y))
                    .toList();
        }

        int play() {
            byColumn.stream().filter(cell -> human && isZero(cell)).forEach(this::click);
            while (board.status() != BoardStatus.WON) {
                Cell best = null;
                for (Cell cell : byColumn) {
                    boolean allowed = !board.isMine(cell) && (!human || board.isRevealed(cell));
                    best = allowed && gain(cell) > (best == null ? -1 : gain(best)) ? cell : best;
                }
                if (best == null) {
                    click(byColumn.stream()
                            .filter(cell -> !board.isRevealed(cell) && (isZero(cell) || isLone(cell)))
                            .findFirst()
                            .orElseThrow());
                } else {
                    chord(best);
                }
            }
            return clicks;
        }

        private void chord(Cell cell) {
            for (Cell mine : unflaggedMines(cell)) {
                board = board.toggleFlag(mine).board();
                clicks++;
            }
            click(cell);
            board = board.chord(cell).board();
            clicks++;
        }

        private void click(Cell cell) {
            clicks += board.isRevealed(cell) ? 0 : 1;
            board = board.reveal(cell).board();
        }

        private long gain(Cell cell) {
            Set<Board> openings = new HashSet<>();
            long lone = 0;
            for (Cell near : withNeighbors(cell)) {
                if (!board.isRevealed(near) && isZero(near)) {
                    openings.add(covered.reveal(near).board());
                }
                lone += !board.isRevealed(near) && isLone(near) ? 1 : 0;
            }
            return lone + openings.size() - unflaggedMines(cell).size() - (board.isRevealed(cell) ? 1 : 2);
        }

        private List<Cell> unflaggedMines(Cell cell) {
            return withNeighbors(cell).stream()
                    .filter(near -> board.isMine(near) && !board.isFlagged(near))
                    .toList();
        }

        private List<Cell> withNeighbors(Cell cell) {
            List<Cell> around = covered.geometry().neighbors(cell);
            return byColumn.stream()
                    .filter(near -> near.equals(cell) || around.contains(near))
                    .toList();
        }

        private boolean isZero(Cell cell) {
            return !board.isMine(cell) && board.adjacentMines(cell) == 0;
        }

        private boolean isLone(Cell cell) {
            return !board.isMine(cell) && withNeighbors(cell).stream().noneMatch(this::isZero);
        }
    }
}
