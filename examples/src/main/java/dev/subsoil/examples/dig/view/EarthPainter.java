package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.examples.dig.art.Land;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Props;
import dev.subsoil.examples.dig.art.Scenery;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * Draws the horizon and the earth of one round at one size. Tiles are slow to paint, so an executor paints them before
 * they come into sight, and they are kept between frames. A rough draft stands in for one that is late.
 */
final class EarthPainter {
    private static final int DRAFT_PIXELS = 8;
    private static final int CELLS_AHEAD = 2;

    private final DigRound round;
    private final FieldDef fieldDef;
    private final Palette palette;
    private final Camera sizing;
    private final Executor executor;
    private final Stone stone;
    private final int skyRows;
    private final boolean gallery;
    private final CompletableFuture<Picture> horizon;
    private final Map<Cell, CompletableFuture<Tile>> tiles = new HashMap<>();
    private final Map<Cell, Tile> drafts = new HashMap<>();
    private final Set<Cell> upToDate = new HashSet<>();
    private final Set<Cell> bedrock = new HashSet<>();
    private Excavation field;
    private long revision;

    EarthPainter(DigCombat game, Camera camera, Executor executor) {
        this.executor = executor;
        field = game.field();
        round = game.roundDef();
        fieldDef = game.config().field();
        palette = Palette.of(round.palette());
        sizing = camera;
        stone = new Stone(field, game.config().player().digFactor(), palette);
        skyRows = (int) IntStream.range(0, field.rows())
                .takeWhile(y -> isRowOf(Terrain.SKY, y))
                .count();
        gallery = palette.land() == Land.SALT && round.map().get(0).chars().allMatch(symbol -> symbol == '.');
        horizon = CompletableFuture.supplyAsync(this::paintHorizon, executor);
        everyCell().forEach(this::noteBedrock);
        orderTiles(camera);
    }

    /** Returns whether the tiles fit a game, which may be another than the one that they were painted from. */
    boolean suits(DigCombat game, Camera camera) {
        return game.roundDef().equals(round)
                && game.config().field().equals(fieldDef)
                && camera.cell() == sizing.cell()
                && camera.stage().equals(sizing.stage());
    }

    /** Waits for all that has been ordered. */
    void finish() {
        horizon.join();
        tiles.values().forEach(CompletableFuture::join);
    }

    /** Calls off the painting that has not begun. */
    void abandon() {
        horizon.cancel(false);
        tiles.values().forEach(tile -> tile.cancel(false));
    }

    void draw(Pen pixels, Excavation now, Camera camera, double time) {
        noteChanges(now);
        orderTiles(camera);
        int skyTop = camera.top() - camera.stage().y;
        if (horizon.isDone()) {
            pixels.image(horizon.join(), 0, skyTop);
        } else {
            pixels.box(0, skyTop, camera.stage().width, horizonHeight(), 0, palette.hollow());
        }
        Rectangle visible = camera.visibleCells();
        int size = camera.cell();
        for (Cell cell : earthIn(visible)) {
            pixels.image(picture(cell), camera.left() + cell.x() * size, camera.top() + cell.y() * size, size, size);
        }
        decorate(camera.onField(pixels), visible.intersection(new Rectangle(field.cols(), field.rows())), time);
        visible.grow(2 * CELLS_AHEAD, 2 * CELLS_AHEAD);
        tiles.keySet().removeIf(cell -> !visible.contains(cell.x(), cell.y()));
        drafts.keySet().retainAll(tiles.keySet());
        upToDate.retainAll(tiles.keySet());
    }

    private int horizonHeight() {
        return sizing.stage().y + skyRows * sizing.cell();
    }

    private Picture paintHorizon() {
        Picture sky = new Picture(sizing.stage().width, horizonHeight());
        double scale = sizing.unit() / Pen.CELL;
        Scenery.horizon(sky.pen().scaled(scale), palette, sky.width() / scale, sky.height() / scale + 1);
        return sky;
    }

    /** Orders the tiles in sight, and then those that scrolling may bring. */
    private void orderTiles(Camera camera) {
        Rectangle near = camera.visibleCells();
        earthIn(near).forEach(cell -> tiles.computeIfAbsent(cell, this::order));
        near.grow(CELLS_AHEAD, CELLS_AHEAD);
        earthIn(near.intersection(new Rectangle(field.cols(), field.rows())))
                .forEach(cell -> tiles.computeIfAbsent(cell, this::order));
    }

    /** The field belongs to this thread, so the executor gets copies of what it needs. */
    private CompletableFuture<Tile> order(Cell cell) {
        Bedrock outline = Bedrock.around(field, cell, palette.land());
        Hollow hollow = new Hollow(field, cell);
        return CompletableFuture.supplyAsync(
                () -> new Tile(stone, outline, cell, sizing.cell(), palette).carve(hollow), executor);
    }

    private List<Cell> earthIn(Rectangle area) {
        List<Cell> cells = new ArrayList<>();
        for (int y = Math.max(skyRows, area.y); y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                cells.add(Cell.of(x, y));
            }
        }
        return cells;
    }

    private List<Cell> everyCell() {
        return earthIn(new Rectangle(field.cols(), field.rows()));
    }

    /** Smoothing reaches into the next cell, so a change touches the tiles around it too. */
    private void noteChanges(Excavation now) {
        List<Cell> changes = now.equals(field) ? now.changedSince(revision) : everyCell();
        field = now;
        revision = now.revision();
        for (Cell changed : changes) {
            noteBedrock(changed);
            if (!upToDate.isEmpty()) {
                around(changed, 1).forEach(upToDate::remove);
            }
        }
    }

    /** A rule may open bedrock, which reshapes its vein. The old tiles stand in until the new ones are painted. */
    private void noteBedrock(Cell cell) {
        if (field.terrain(cell) == Terrain.BEDROCK ? bedrock.add(cell) : bedrock.remove(cell)) {
            for (Cell near : around(cell, 3)) {
                CompletableFuture<Tile> old = tiles.remove(near);
                upToDate.remove(near);
                if (old != null && old.isDone()) {
                    drafts.put(near, old.join());
                }
            }
        }
    }

    private List<Cell> around(Cell cell, int reach) {
        return earthIn(new Rectangle(cell.x() - reach, cell.y() - reach, 2 * reach + 1, 2 * reach + 1));
    }

    private Picture picture(Cell cell) {
        CompletableFuture<Tile> ordered = Objects.requireNonNull(tiles.get(cell));
        if (!ordered.isDone()) {
            return drafts.computeIfAbsent(
                            cell,
                            at -> new Tile(stone, Bedrock.around(field, at, palette.land()), at, DRAFT_PIXELS, palette))
                    .carve(new Hollow(field, cell))
                    .picture();
        }
        Tile tile = ordered.join();
        return (upToDate.add(cell) ? tile.carve(new Hollow(field, cell)) : tile).picture();
    }

    private void decorate(Pen pen, Rectangle cells, double time) {
        boolean glitters = palette.land() == Land.SALT;
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                double twinkle = Math.sin(time * (0.7 + Noise.at(y, x)) + Noise.at(x, y) * 40);
                if (twinkle > (glitters ? 0.3 : 0.9) && field.terrain(Cell.of(x, y)) == Terrain.EARTH) {
                    pen.atCell(x + (Noise.at(x + 99, y) - 0.5) * 0.7, y + (Noise.at(x, y + 99) - 0.5) * 0.7)
                            .faded(glitters ? twinkle - 0.2 : (twinkle - 0.9) * 6)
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
