package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Bedrock that was built, and so fills its cells squarely. */
final class Walls implements Bedrock {
    private final List<Cell> walls = new ArrayList<>();
    private final List<Cell> gaps = new ArrayList<>();

    Walls(Excavation field, Cell cell) {
        for (int y = cell.y() - 1; y <= cell.y() + 1; y++) {
            for (int x = cell.x() - 1; x <= cell.x() + 1; x++) {
                boolean inField = x >= 0 && y >= 0 && x < field.cols() && y < field.rows();
                (inField && field.terrain(Cell.of(x, y)) == Terrain.BEDROCK ? walls : gaps).add(Cell.of(x, y));
            }
        }
    }

    @Override
    public double inside(double x, double y) {
        return distance(gaps, x, y) - distance(walls, x, y);
    }

    private static double distance(List<Cell> cells, double x, double y) {
        double squared = 1;
        for (Cell cell : cells) {
            double dx = Math.max(0, Math.abs(x - cell.x() - 0.5) - 0.5);
            double dy = Math.max(0, Math.abs(y - cell.y() - 0.5) - 0.5);
            squared = Math.min(squared, dx * dx + dy * dy);
        }
        return Math.sqrt(squared);
    }
}
