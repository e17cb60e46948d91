package dev.subsoil.mines.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.view.Tile;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MineFieldTest {
    /** Draws a field whose first tile is (1,1). */
    private static MineField field(String... rows) {
        MineField field = MineField.create(1);
        field.drawField(1, 1, rows[0].length(), rows.length);
        Board.parse(String.join("\n", rows)).mines().forEach(mine -> field.plantMine(mine.x() + 1, mine.y() + 1));
        return field;
    }

    @Test
    void tilesOutsideTheFieldAreNeitherMinesNorNeighbours() {
        MineField field = MineField.create(1);
        field.drawField(38, 24, 40, 25);
        field.plantMines(1);
        field.plantMine(37, 24);
        assertThat(field.mineCount()).isEqualTo(6);
        assertThat(field.neighbors(38, 24)).isEqualTo(new NeighborCounts(0, 0, 3));
        assertThat(field.status(37, 24).code()).isZero();
        assertThat(field.lowerRight()).isEqualTo(new TilePosition(40, 25));
        assertThatThrownBy(() -> field.reveal(41, 1)).hasMessageContaining("(41,1) is outside");
        assertThatThrownBy(() -> field.drawField(5, 5, 4, 9)).hasMessageContaining("(4,9) is left of or above (5,5)");
        assertThatThrownBy(() -> field.plantMines(0)).hasMessageContaining("n: 0");
    }

    @Test
    void plantMinesGivesEachTileOneChanceInN() {
        MineField field = MineField.create(3);
        int mines = 0;
        for (int round = 0; round < 50; round++) {
            field.drawField(1, 1, 40, 25);
            field.plantMines(8);
            mines += field.mineCount();
        }
        assertThat(mines).isCloseTo(6250, within(300)); // Four standard deviations.
    }

    @Test
    void revealOpensOneTileSparesMarkersAndPlayGoesOnAfterAMine() {
        MineField field = field("...**");
        field.toggleMarker(5, 1);
        assertThat(List.of(field.reveal(4, 1), field.reveal(5, 1), field.reveal(1, 1)))
                .containsExactly(Tile.TRIGGERED_MINE, Tile.FLAG, Tile.ZERO);
        field.toggleMarker(1, 1);
        assertThat(field.view().toText()).isEqualTo("0??!F");
        assertThat(IntStream.rangeClosed(1, 5).map(x -> field.status(x, 1).code()))
                .containsExactly(4, 0, 0, 5, 3);
        assertThat(field.neighbors(4, 1)).isEqualTo(new NeighborCounts(0, 1, 1));
    }

    @Test
    void editingInMidGameUpdatesTheNumbersAndCoversThePlantedTile() {
        MineField field = field("...*");
        IntStream.rangeClosed(1, 4).forEach(x -> field.reveal(x, 1));
        field.plantMine(2, 1);
        assertThat(field.view().toText()).isEqualTo("1?2!");
        field.removeMine(4, 1);
        assertThat(field.view().toText()).isEqualTo("1?10");
    }

    @Test
    void autoProcessCountsARevealedMineInAFieldOneTileWide() {
        MineField field = MineField.create(1);
        field.drawField(7, 4, 7, 6);
        field.plantMine(7, 4);
        field.reveal(7, 4);
        field.reveal(7, 5);
        assertThat(field.autoProcess(AutoMode.UNCOVER)).isEmpty();
        assertThat(field.view().toText()).isEqualTo("!\n1\n0");
    }

    @Test
    void showNullsOpensOnlyTheSafeZeros() {
        MineField field = field("...*...");
        field.showNulls();
        assertThat(field.view().toText()).isEqualTo("00???00");
    }

    @ParameterizedTest
    @CsvSource({"0, 1????0?", "1, 1F???0?", "2, 1?10000", "3, 1F10000"})
    void eachModeMakesItsOwnDeductions(int mode, String view) {
        MineField field = field(".*.....");
        field.reveal(1, 1);
        field.reveal(6, 1);
        assertThat(field.autoProcess(AutoMode.of(mode))).isEmpty();
        assertThat(field.view().toText()).isEqualTo(view);
    }

    @Test
    void aWrongMarkerLeadsAutoProcessOnToAMineWhereItStops() {
        MineField field = field("..*...");
        field.reveal(2, 1);
        field.reveal(6, 1);
        field.toggleMarker(1, 1);
        assertThat(field.autoProcess(AutoMode.MARK_AND_UNCOVER)).contains(new TilePosition(3, 1));
        assertThat(field.view().toText()).isEqualTo("F1!??0");
        assertThat(field.autoProcess(AutoMode.UNCOVER)).isEmpty();
        assertThat(field.view().toText()).isEqualTo("F1!100");
    }

    @Property(tries = 30, seed = "1")
    void withNoWrongMarkerAutoProcessIsNeverWrongAndLeavesNothingObvious(@ForAll long seed) {
        MineField field = MineField.create(seed);
        field.plantMines(6);
        field.showNulls();
        assertThat(field.autoProcess(AutoMode.MARK_AND_UNCOVER)).isEmpty();
        for (int x = 2; x < 40; x++) {
            for (int y = 2; y < 25; y++) {
                NeighborCounts around = field.neighbors(x, y);
                assertThat(field.status(x, y).code()).isIn(0, 1, 3, 4);
                if (field.status(x, y).visible() && around.visible() + around.marked() < 8) {
                    assertThat(around.mines()).isStrictlyBetween(around.marked(), 8 - around.visible());
                }
            }
        }
    }

    @Test
    void doneAsksNothingOfTheMarkersAndShowMinesCrossesTheWrongOnes() {
        MineField field = field("*.*");
        field.toggleMarker(1, 1);
        field.toggleMarker(2, 1);
        assertThat(field.isDone()).isFalse();
        assertThat(field.showMines()).containsExactly(new TilePosition(2, 1));
        assertThat(field.view().toText()).isEqualTo("FX*");
        assertThat(field.isDone()).isTrue();
    }

    @Test
    void everyPixelOfATileConvertsBackToIt() {
        for (PixelGrid grid :
                List.of(PixelGrid.VGA, PixelGrid.ofTileSize(-7, 30, 1, 3), new PixelGrid(5, 5, 333, 77))) {
            int pixels = 0;
            for (int i = 0; i < 1000; i++) {
                TilePosition tile = new TilePosition(1 + i % 40, 1 + i / 40);
                var centre = grid.tileToPixel(tile.x(), tile.y());
                var box = grid.bounds(tile.x(), tile.y());
                assertThat(grid.pixelToTile(centre.x(), centre.y())).contains(tile);
                assertThat(grid.pixelToTile(box.x(), box.y())).contains(tile);
                assertThat(grid.pixelToTile(box.x() + box.width() - 1, box.y() + box.height() - 1))
                        .contains(tile);
                pixels += box.width() * box.height();
            }
            assertThat(pixels).isEqualTo(grid.width() * grid.height());
            assertThat(grid.pixelToTile(grid.left() - 1, grid.top())).isEmpty();
            assertThat(grid.pixelToTile(grid.left(), grid.top() + grid.height()))
                    .isEmpty();
        }
        assertThat(PixelGrid.VGA.tileToPixel(1, 1)).isEqualTo(new PixelGrid.Pixel(8, 10));
        assertThat(field("*.").pixelToTile(PixelGrid.VGA, 31, 0)).contains(new TilePosition(2, 1));
        assertThat(field("*.").pixelToTile(PixelGrid.VGA, 32, 0)).isEmpty();
    }
}
