package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

/** Measures how far the earth is open along the line that a body faces. */
public final class Sight {
    private Sight() {}

    /** Returns the distance to the first earth, up to a limit. */
    public static int toEarth(Earth earth, Body body, int limit) {
        return toWall(earth, body, limit, 0);
    }

    /** Returns the distance to bedrock, or to earth that is thicker than the wall between two tunnels. */
    public static int pastThinWalls(Earth earth, Body body, int limit) {
        return toWall(earth, body, earth.grid.distanceToBedrock(body, limit), 2 * earth.grid.margin);
    }

    /** Returns whether the cell nearest to a body is open, with no earth between the body and its centre. */
    public static boolean reachesNearestCentre(Earth earth, Body body) {
        int subX = earth.subCell(body.x);
        int subY = earth.subCell(body.y);
        int centreX = earth.subCell(body.col() * CELL);
        int centreY = earth.subCell(body.row() * CELL);
        while ((subX != centreX || subY != centreY) && earth.isDug(subX, subY)) {
            subX += Integer.signum(centreX - subX);
            subY += Integer.signum(centreY - subY);
        }
        return earth.isDug(subX, subY) && earth.isOpen(earth.grid.cell(body));
    }

    private static int toWall(Earth earth, Body body, int limit, int thickestPassed) {
        int grain = earth.grid.grain;
        boolean horizontal = body.direction.isHorizontal();
        int sign = body.direction.dx() + body.direction.dy();
        int lane = earth.subCell(horizontal ? body.y : body.x);
        // Measured in the body's own direction, so that both ways round alike.
        int start = sign * (body.along() + HALF_CELL) * grain;
        int wall = 0;
        for (int slice = Math.floorDiv(start, CELL); ; slice++) {
            int distance = Math.max(0, (slice - wall) * CELL - start) / grain;
            if (distance >= limit) {
                return limit;
            }
            int sub = sign > 0 ? slice : -slice - 1;
            wall = earth.isDug(horizontal ? sub : lane, horizontal ? lane : sub) ? 0 : wall + 1;
            if (wall > thickestPassed) {
                return distance;
            }
        }
    }
}
