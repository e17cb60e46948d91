package dev.subsoil.mines.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.view.Geometries.Mix;
import dev.subsoil.mines.view.Placement.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeometryTest {
    private static final String MIXES = "dev.subsoil.mines.view.Geometries#mixes";

    private final Random random = new Random(1);

    @Test
    void oddRowsOfHexagonsLieHalfACellToTheRight() {
        Geometry hex = Geometry.of(4, 4).withTiling(Tiling.HEX);
        assertThat(hex.neighbors(Cell.of(1, 1))).hasToString("[(1,0), (2,0), (0,1), (2,1), (1,2), (2,2)]");
        assertThat(hex.neighbors(Cell.of(1, 2))).hasToString("[(0,1), (1,1), (0,2), (2,2), (0,3), (1,3)]");
        assertThat(hex.withWrap(true).neighbors(Cell.of(0, 0)))
                .hasToString("[(1,0), (3,0), (0,1), (3,1), (0,3), (3,3)]");
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void neighboursAreTheCellsOneStepAway(Mix mix) {
        for (int i = 0; i < 30; i++) {
            Geometry board = mix.smallBoard(random);
            assertThat(board.cells()).hasSize(board.cellCount());
            for (Cell cell : board.cells()) {
                assertThat(board.neighbors(cell))
                        .isEqualTo(board.cells().stream()
                                .filter(other -> Geometries.touch(board, cell, other))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void openingsAndIslandsAreTheGroupsThatAFloodFinds(Mix mix) {
        for (int i = 0; i < 30; i++) {
            Geometry board = mix.board(3 + random.nextInt(12), 4 + 2 * random.nextInt(4), random);
            Set<Cell> mines = board.cells().stream()
                    .filter(cell -> random.nextInt(7) == 0)
                    .collect(Collectors.toSet());
            Set<Cell> zeros = awayFrom(board, mines);
            Set<Cell> lone = awayFrom(board, zeros);
            lone.removeAll(mines);
            Grid grid = new Grid(board);
            Openings found = new Openings(Layout.of(grid, index -> mines.contains(grid.cell(index))));
            assertThat(List.of(found.count(), found.bbbv(), found.islands(), found.solvedBbbv(index -> true)))
                    .containsExactly(groups(board, zeros), groups(board, zeros) + lone.size(), groups(board, lone), 0);
        }
    }

    private static Set<Cell> awayFrom(Geometry board, Set<Cell> cells) {
        Set<Cell> away = new HashSet<>(board.cells());
        away.removeAll(cells);
        cells.forEach(cell -> Geometries.around(board, cell).forEach(away::remove));
        return away;
    }

    private static int groups(Geometry board, Set<Cell> cells) {
        Set<Cell> left = new HashSet<>(cells);
        int groups = 0;
        for (Cell start : cells) {
            groups += left.contains(start) ? 1 : 0;
            List<Cell> queue = new ArrayList<>(List.of(start));
            for (int at = 0; at < queue.size(); at++) {
                if (left.remove(queue.get(at))) {
                    queue.addAll(Geometries.around(board, queue.get(at)));
                }
            }
        }
        return groups;
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void everyPointJustInsideAnOutlineIsOverThatCell(Mix mix) {
        Geometry board = mix.board(7, 6, random);
        Placement screen = board.fitted(10, 20, 300, 500);
        assertThat(screen.width()).isCloseTo(300, within(1e-9));
        for (int i = 0; i < 9 * 8; i++) {
            Cell place = Cell.of(i % 9 - 1, i / 9 - 1);
            Point middle = screen.center(place);
            assertThat(screen.outline(place)).hasSize(mix.tiling() == Tiling.HEX ? 6 : 4);
            for (Point corner : screen.outline(place)) {
                double x = 0.99 * corner.x() + 0.01 * middle.x();
                double y = 0.99 * corner.y() + 0.01 * middle.y();
                assertThat(screen.placeAt(x, y)).isEqualTo(place);
                assertThat(screen.cellAt(x, y).isPresent()).isEqualTo(board.contains(place));
                assertThat(screen.placeAt(1.01 * corner.x() - 0.01 * middle.x(), 1.01 * corner.y() - 0.01 * middle.y()))
                        .isNotEqualTo(place);
                if (board.contains(place)) {
                    assertThat(x).isBetween(10.0, 310.0);
                    assertThat(y).isBetween(270 - screen.height() / 2, 270 + screen.height() / 2);
                }
            }
        }
    }

    @Test
    void theRimOfAWrappedBoardShowsTheOtherSide() {
        Geometry board = Geometry.ofShape(List.of("X..", "...", "..."));
        assertThat(board.resolve(Cell.of(-1, 3))).isEmpty();
        assertThat(board.withWrap(true).resolve(Cell.of(-1, 3))).contains(Cell.of(2, 0));
        assertThat(board.withWrap(true).resolve(Cell.of(3, 3))).isEmpty();
    }

    @Test
    void aBadSizeOrShapeIsNamed() {
        assertThatThrownBy(() -> Geometry.of(2, 9).withWrap(true))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("wrap: a board of 2 x 9 is too small to wrap");
        assertThatThrownBy(() -> Geometry.of(9, 9).withWrap(true).withTiling(Tiling.HEX))
                .hasMessageContaining("a hex board of 9 rows cannot wrap");
        assertThatThrownBy(() -> Geometry.ofShape(List.of("...", ".o.", "..")))
                .hasMessageContaining("shape[1]: \"o\" in column 2")
                .hasMessageContaining("shape[2]: its length is 2");
        assertThatThrownBy(() -> Geometry.ofShape(List.of("XX"))).hasMessageContaining("all holes");
        assertThatThrownBy(() -> Geometry.ofShape(List.of())).hasMessageContaining("shape: its first row");
        assertThatThrownBy(() -> Geometry.of(3, 3).placed(0, 0, 0)).hasMessageContaining("cellWidth: 0.0");
        assertThat(Geometry.ofShape(List.of("x\u2026")).shape()).containsExactly("X...");
    }

    @Test
    void aViewShowsItsHolesAndKeepsThem() {
        PlayerView view = PlayerView.parse("-1?\n???", 1);
        assertThat(view.geometry().shape()).containsExactly("X..", "...");
        assertThat(view.tile(0, 0)).isEqualTo(Tile.HOLE);
        assertThatThrownBy(() -> view.with(List.of(new TileChange(Cell.of(0, 0), Tile.ONE))))
                .hasMessageContaining("(0,0) cannot show one, since it is a hole");
        assertThatThrownBy(() -> PlayerView.parse(Geometry.of(3, 2), view.toText(), 1))
                .hasMessageContaining("its rows make 3 x 2 with 1 hole, but the board is 3 x 2");
    }

    @ParameterizedTest
    @MethodSource(MIXES)
    void aViewAndItsGeometrySurviveTextAndJson(Mix mix) throws JsonProcessingException {
        Geometry board = mix.board(5, 4, random);
        PlayerView view = PlayerView.of(board, 3, cell -> cell.x() == 1 ? Tile.ONE : Tile.HIDDEN);
        ObjectMapper mapper = new ObjectMapper();
        assertThat(PlayerView.parse(board, view.toText(), 3)).isEqualTo(view);
        assertThat(mapper.readValue(mapper.writeValueAsString(view), PlayerView.class))
                .isEqualTo(view);
        assertThat(mapper.readValue(mapper.writeValueAsString(board), Geometry.class))
                .isEqualTo(board);
    }
}
