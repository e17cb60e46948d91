package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.examples.dig.art.Land;

/** The outline of the bedrock around one cell, for any thread to ask. */
interface Bedrock {
    static Bedrock around(Excavation field, Cell cell, Land land) {
        return land == Land.SAND ? new Walls(field, cell) : new Veins(field, cell);
    }

    /** Returns the cells from a point to the edge of the bedrock: negative outside it. */
    double inside(double x, double y);
}
