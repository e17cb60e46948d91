package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Props;
import dev.subsoil.examples.dig.art.Scenery;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws the horizon and the earth of one round at one size, and keeps the tiles that are in sight between frames. */
final class Ground {
    private final Excavation field;
    private final DigRound round;
    private final Palette palette;
    private final Camera sizing;
    private final int skyRows;
    private final boolean gallery;
    private final Picture horizon;
    private final Map<Cell, Tile> tiles = new HashMap<>();
    private final Set<Cell> upToDate = new HashSet<>();
    private long revision;

    Ground(DigCombat game, Camera camera) {
        field = game.field();
        round = game.roundDef();
        palette = Palette.of(round.palette());
        sizing = camera;
        skyRows = (int) IntStream.range(0, field.rows())
                .takeWhile(y -> isRowOf(Terrain.SKY, y))
                .count();
        gallery = !palette.loam() && round.map().get(0).chars().allMatch(symbol -> symbol == '.');
        horizon = new Picture(camera.stage().width, camera.stage().y + skyRows * camera.cell());
        double scale = camera.unit() / Pen.CELL;
        Scenery.horizon(horizon.pen().scaled(scale), palette, horizon.width() / scale, horizon.height() / scale + 1);
    }

    boolean suits(DigCombat game, Camera camera) {
        return game.field().equals(field)
                && game.roundDef().equals(round)
                && camera.cell() == sizing.cell()
                && camera.stage().equals(sizing.stage());
    }

    void draw(Pen pixels, Camera camera, double time) {
        noteChanges();
        Rectangle visible = camera.visibleCells();
        pixels.image(horizon, 0, camera.top() - camera.stage().y);
        for (int y = Math.max(skyRows, visible.y); y < visible.y + visible.height; y++) {
            for (int x = visible.x; x < visible.x + visible.width; x++) {
                pixels.image(
                        tile(Cell.of(x, y)).picture(),
                        camera.left() + x * camera.cell(),
                        camera.top() + y * camera.cell());
            }
        }
        decorate(camera.onField(pixels), visible.intersection(new Rectangle(field.cols(), field.rows())), time);
        visible.grow(3, 3);
        tiles.keySet().removeIf(cell -> !visible.contains(cell.x(), cell.y()));
        upToDate.retainAll(tiles.keySet());
    }

    /** Smoothing reaches into the next cell, so a change touches the tiles around it too. */
    private void noteChanges() {
        for (Cell changed : field.changedSince(revision)) {
            for (int around = 0; around < 9 && !upToDate.isEmpty(); around++) {
                upToDate.remove(Cell.of(changed.x() + around % 3 - 1, changed.y() + around / 3 - 1));
            }
        }
        revision = field.revision();
    }

    private Tile tile(Cell cell) {
        Tile tile = tiles.computeIfAbsent(cell, at -> new Tile(field, at, sizing.cell(), palette));
        if (cell.x() >= 0 && cell.x() < field.cols() && cell.y() < field.rows() && upToDate.add(cell)) {
            tile.carve(new Hollow(field, cell));
        }
        return tile;
    }

    private void decorate(Pen pen, Rectangle cells, double time) {
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                double twinkle = Math.sin(time * (0.7 + Noise.at(y, x)) + Noise.at(x, y) * 40);
                if (twinkle > (palette.loam() ? 0.9 : 0.3) && field.terrain(Cell.of(x, y)) == Terrain.EARTH) {
                    pen.atCell(x + (Noise.at(x + 99, y) - 0.5) * 0.7, y + (Noise.at(x, y + 99) - 0.5) * 0.7)
                            .faded(palette.loam() ? (twinkle - 0.9) * 6 : twinkle - 0.2)
                            .sparkle(0, 0, twinkle * (3 + Noise.at(x, y + 7) * 6), palette.accent());
                }
            }
        }
        for (int x = cells.x; gallery && x < cells.x + cells.width; x++) {
            Pen bay = pen.atCell(x, 0);
            Scenery.gallery(bay, x + 1);
            if (x % 3 == 0 && x + 1 < field.cols()) {
                bay.lamp(50, -10, 180, 0xFFB060, 0.7 + 0.08 * Math.sin(time * 7 + x));
                Props.lantern(
                        bay.at(50, -38)
                                .turned(Math.sin(time * 1.4 + x) * 0.08)
                                .at(0, 15)
                                .scaled(0.65),
                        0xFFB850);
            }
        }
    }

    private boolean isRowOf(Terrain terrain, int y) {
        return IntStream.range(0, field.cols()).allMatch(x -> field.terrain(Cell.of(x, y)) == terrain);
    }
}
