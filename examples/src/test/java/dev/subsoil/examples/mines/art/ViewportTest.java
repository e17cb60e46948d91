package dev.subsoil.examples.mines.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Tiling;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @Test
    void aLargeBoardScrollsToTheCursorAndClicksLandOnWhatIsShown() {
        Viewport viewport = new Viewport(Geometry.of(2000, 2000));
        viewport.fit(new Rectangle(10, 20, 180, 90));
        viewport.bringIntoSight(Cell.of(1999, 100), 0);
        assertThat(viewport.cellAt(new Point(189, 109))).contains(Cell.of(1999, 100));
        assertThat(viewport.cellAt(new Point(9, 50))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"SQUARE, false", "SQUARE, true", "HEX, false", "HEX, true"})
    void everyCellFitsAndIsClickedWhereverItIsDrawn(Tiling tiling, boolean wrap) {
        Geometry geometry = Geometry.ofShape(List.of(".....", "..X..", ".....", "....."))
                .withTiling(tiling)
                .withWrap(wrap);
        Rectangle room = new Rectangle(30, 70, 411, 297);
        Viewport viewport = new Viewport(geometry);
        viewport.fit(room);
        for (Cell cell : geometry.cells()) {
            assertThat(viewport.spotsOf(cell)).isNotEmpty().allSatisfy(spot -> {
                assertThat(room.contains(spot.shape(1).getBounds2D())).isTrue();
                assertThat(viewport.cellAt(middle(spot))).contains(cell);
            });
        }
        assertThat(viewport.spotsOf(Cell.of(0, 0))).hasSize(wrap ? 4 : 1);
        assertThat(viewport.cellAt(middle(viewport.spot(Cell.of(2, 1))))).isEmpty();
    }

    private static Point middle(Spot spot) {
        return new Point((int) spot.box().getCenterX(), (int) spot.box().getCenterY());
    }
}
