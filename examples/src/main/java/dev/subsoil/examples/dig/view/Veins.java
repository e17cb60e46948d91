package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.examples.dig.art.Noise;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bedrock around one cell, as thick strokes from centre to centre, so that it winds like a root or a vein. */
final class Veins implements Bedrock {
    private static final double RADIUS = 0.48;
    private static final double TIP_RADIUS = 0.35;

    private record Stroke(Line2D axis, double fromRadius, double toRadius) {
        double inside(double x, double y) {
            double dx = axis.getX2() - axis.getX1();
            double dy = axis.getY2() - axis.getY1();
            double along = ((x - axis.getX1()) * dx + (y - axis.getY1()) * dy) / (dx * dx + dy * dy + 1e-9);
            return fromRadius + (toRadius - fromRadius) * Math.max(0, Math.min(1, along)) - axis.ptSegDist(x, y);
        }
    }

    private final Excavation field;
    private final Cell cell;
    private final List<Stroke> strokes = new ArrayList<>();

    /** The squares between four centres of bedrock, which are solid. */
    private final List<Rectangle2D> blocks = new ArrayList<>();

    Veins(Excavation field, Cell cell) {
        this.field = field;
        this.cell = cell;
        for (int y = cell.y() - 2; y <= cell.y() + 1; y++) {
            for (int x = cell.x() - 2; x <= cell.x() + 2; x++) {
                if (isBedrock(x, y)) {
                    joinOnwards(x, y);
                }
            }
        }
    }

    @Override
    public double inside(double x, double y) {
        if (strokes.isEmpty()) {
            return -1;
        }
        double deepest = -1;
        for (Stroke stroke : strokes) {
            deepest = Math.max(deepest, stroke.inside(x - 0.5, y - 0.5));
        }
        for (Rectangle2D block : blocks) {
            deepest = block.contains(x - 0.5, y - 0.5) ? RADIUS : deepest;
        }
        return deepest + Noise.smooth(x * 2.6, y * 2.6) * 0.11;
    }

    private void joinOnwards(int x, int y) {
        join(x, y, 0, 0, 1);
        join(x, y, 1, 0, 1);
        join(x, y, 0, 1, 1);
        for (int side = -1; side <= 1; side += 2) {
            join(x, y, side, 1, 0.45);
        }
        if (isBedrock(x + 1, y) && isBedrock(x, y + 1) && isBedrock(x + 1, y + 1)) {
            blocks.add(new Rectangle2D.Double(x, y, 1, 1));
        }
        Direction tip = tipOf(x, y);
        if (tip != null) {
            double curl = (Noise.at(x, y) - 0.5) * 0.7;
            Line2D axis = new Line2D.Double(
                    x, y, x + tip.dx() * 0.68 + tip.dy() * curl, y + tip.dy() * 0.68 + tip.dx() * curl);
            add(new Stroke(axis, TIP_RADIUS, 0.03));
        }
    }

    private void join(int x, int y, int dx, int dy, double girth) {
        if (isBedrock(x + dx, y + dy)) {
            Stroke stroke = new Stroke(
                    new Line2D.Double(x, y, x + dx, y + dy), radius(x, y) * girth, radius(x + dx, y + dy) * girth);
            add(stroke);
        }
    }

    /** Every pixel of the cell tries every stroke, so those that are too far away to show are left out. */
    private void add(Stroke stroke) {
        if (stroke.inside(cell.x(), cell.y()) > -1) {
            strokes.add(stroke);
        }
    }

    private double radius(int x, int y) {
        return tipOf(x, y) == null ? RADIUS : TIP_RADIUS;
    }

    /** Returns the way that a cell points if a root ends in it. */
    private @Nullable Direction tipOf(int x, int y) {
        List<Direction> joined = Arrays.stream(Direction.values())
                .filter(way -> isBedrock(x + way.dx(), y + way.dy()))
                .toList();
        return joined.size() == 1 ? joined.get(0).opposite() : null;
    }

    /** Bedrock at the edge of the field runs on beyond it. */
    private boolean isBedrock(int x, int y) {
        Cell nearest = Cell.of(Math.max(0, Math.min(field.cols() - 1, x)), Math.max(0, Math.min(field.rows() - 1, y)));
        return field.terrain(nearest) == Terrain.BEDROCK;
    }
}
