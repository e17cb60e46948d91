package dev.subsoil.examples.mines.art;

import dev.subsoil.mines.view.Placement;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/**
 * Where one tile is drawn.
 *
 * @param box the square that its number or its picture stands in
 * @param corners those of a hexagon, or none for a tile that fills its box
 */
public record Spot(Rectangle box, List<Placement.Point> corners) {
    public static Spot square(Rectangle box) {
        return new Spot(box, List.of());
    }

    boolean isSquare() {
        return corners.isEmpty();
    }

    /** Returns the top of a tile that stands a little proud, which leaves its lower edge in sight. */
    Spot withoutFoot() {
        int foot = box.height / 10;
        return new Spot(
                new Rectangle(box.x, box.y, box.width, box.height - foot),
                corners.stream()
                        .map(corner -> new Placement.Point(
                                corner.x(), corner.y() - (corner.y() > box.getCenterY() ? foot : 0)))
                        .toList());
    }

    /** Returns the tile's outline, drawn in from its edge by some pixels. */
    Shape shape(double inset) {
        if (isSquare()) {
            double round = Math.max(4, box.width / 5.0 - inset);
            return new RoundRectangle2D.Double(
                    box.x + 0.5 + inset,
                    box.y + 0.5 + inset,
                    box.width - 2 * inset,
                    box.height - 2 * inset,
                    round,
                    round);
        }
        double middleX = (corners.get(0).x() + corners.get(3).x()) / 2;
        double middleY = (corners.get(0).y() + corners.get(3).y()) / 2;
        double scale = 1 - inset / (middleX - corners.get(0).x());
        Path2D hexagon = new Path2D.Double();
        for (Placement.Point corner : corners) {
            double x = middleX + scale * (corner.x() - middleX);
            double y = middleY + scale * (corner.y() - middleY);
            if (hexagon.getCurrentPoint() == null) {
                hexagon.moveTo(x, y);
            } else {
                hexagon.lineTo(x, y);
            }
        }
        hexagon.closePath();
        return hexagon;
    }
}
