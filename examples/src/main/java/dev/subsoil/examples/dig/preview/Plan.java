package dev.subsoil.examples.dig.preview;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Loot;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Props;
import dev.subsoil.examples.dig.art.Rgb;
import dev.subsoil.examples.dig.check.RoundCheck;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Draws one round as a plan: flat ground, with the window's own pictures of all that is in it. */
final class Plan {
    static final int ROUTE = 0x6CFF9A;

    private static final int SEALED = 0xFF3B3B;
    private static final int BEDROCK = 0x6E7480;
    private static final int SKY = 0x2A4468;
    private static final int OUTLINE = 0x0B0C10;
    private static final int HALF = Pen.CELL / 2;

    /** The pixels that a mark needs to be seen, however small the cells are. */
    private static final double SMALLEST_MARK = 22;

    private final RoundCheck check;
    private final DigCombat game;
    private final Excavation field;
    private final Palette palette;
    private final Pen pen;
    private final double markScale;

    private Plan(RoundCheck check, Pen pixels, int cell) {
        this.check = check;
        game = check.game();
        field = game.field();
        palette = Palette.of(game.roundDef().palette());
        pen = pixels.at(cell / 2.0, cell / 2.0).scaled((double) cell / Pen.CELL);
        markScale = Math.max(1, SMALLEST_MARK / cell);
    }

    /** Draws a round from a pen's origin, with so many pixels to the side of a cell. */
    static void draw(RoundCheck check, Pen pixels, int cell) {
        Plan plan = new Plan(check, pixels, cell);
        List<List<Cell>> route = check.route();
        plan.eachCell(plan::ground);
        plan.eachCell(plan::tunnel);
        plan.eachCell(plan::sealIfCutOff);
        plan.route(route);
        plan.things();
        plan.marks(route);
    }

    /** Marks a cell as sealed off, with stripes as well as a colour. */
    static void seal(Pen cell) {
        cell.faded(0.6).fill(new Rectangle(-HALF, -HALF, Pen.CELL, Pen.CELL), Rgb.times(SEALED, 0.3));
        cell.faded(0.8).line("M -48 -2 L -2 -48 M -48 48 L 48 -48 M 2 48 L 48 2", 6, SEALED);
    }

    private void eachCell(Consumer<Cell> action) {
        for (int y = 0; y < field.rows(); y++) {
            for (int x = 0; x < field.cols(); x++) {
                action.accept(Cell.of(x, y));
            }
        }
    }

    private Pen penAt(Cell at) {
        return pen.atCell(at.x(), at.y());
    }

    /** The earth is faintly chequered, so that cells can be counted. */
    private void ground(Cell at) {
        Terrain terrain = field.terrain(at);
        int earth = Rgb.times(palette.band(field.stratum(at)), (at.x() + at.y()) % 2 == 0 ? 0.8 : 0.75);
        Pen cell = penAt(at);
        cell.box(-HALF, -HALF, Pen.CELL, Pen.CELL, 0, terrain == Terrain.SKY ? SKY : earth);
        if (terrain == Terrain.EARTH && field.earthKind(at).isPresent()) {
            boolean hard = field.digFactor(at) < game.config().player().digFactor();
            cell.faded(0.35).box(-HALF, -HALF, Pen.CELL, Pen.CELL, 0, hard ? OUTLINE : 0xFFFFFF);
            cell.faded(0.5).line("M -36 -22 L 8 -22 M -8 22 L 36 22", 7, OUTLINE);
        } else if (terrain == Terrain.BEDROCK) {
            cell.box(-HALF, -HALF, Pen.CELL, Pen.CELL, 0, Rgb.times(BEDROCK, 0.55));
            cell.box(-HALF + 5, -HALF + 5, Pen.CELL - 10, Pen.CELL - 10, 16, BEDROCK);
        }
    }

    private void tunnel(Cell at) {
        if (field.terrain(at) == Terrain.TUNNEL) {
            Pen cell = penAt(at);
            cell.box(-38, -38, 76, 76, 0, palette.hollow());
            for (Direction way : Direction.values()) {
                if (field.isJoined(at, way)) {
                    cell.at(way.dx() * 12, way.dy() * 12).box(-38, -38, 76, 76, 0, palette.hollow());
                }
            }
            if (lacksPillar(at)) {
                cell.box(-70, -70, 40, 40, 0, palette.hollow());
            }
        }
    }

    /** Returns whether the corner at a cell's top left is hollow. */
    private boolean lacksPillar(Cell at) {
        int grain = field.subdivisions();
        return at.x() > 0 && at.y() > 0 && field.isDug(at.x() * grain, at.y() * grain);
    }

    private void sealIfCutOff(Cell at) {
        if (check.isSealedOff(at)) {
            seal(penAt(at));
        }
    }

    private void route(List<List<Cell>> legs) {
        Path2D path = new Path2D.Double();
        for (List<Cell> leg : legs) {
            path.moveTo(leg.get(0).x() * Pen.CELL, leg.get(0).y() * Pen.CELL);
            leg.forEach(at -> path.lineTo(at.x() * Pen.CELL, at.y() * Pen.CELL));
        }
        pen.line(path, 22 * markScale, OUTLINE);
        pen.line(path, 12 * markScale, ROUTE);
    }

    private void things() {
        DigRound round = game.roundDef();
        round.nest().ifPresent(nest -> Props.hive(penAt(nest.at()), 0));
        round.gates().forEach(gate -> Loot.gate(penAt(gate.at()), gate.item()));
        round.items().forEach(item -> Props.item(penAt(item.at()), item.kind(), 0));
        for (ObjectSpawn object : round.objects()) {
            DigObjectKind kind =
                    Objects.requireNonNull(game.config().objectKinds().get(object.kind()));
            Props.object(penAt(object.at()), object.kind(), kind, object.at().x(), 0);
        }
        for (EnemyState enemy : game.state().enemies()) {
            Creatures.draw(penAt(enemy.home()), enemy.kind(), enemy.direction(), 0, 0);
        }
    }

    private void marks(List<List<Cell>> legs) {
        for (Cell exit : check.exits()) {
            penAt(exit).scaled(markScale).ring(0, 0, 52, 9, legs.isEmpty() ? SEALED : ROUTE);
        }
        for (int stop = 1; stop < legs.size(); stop++) {
            List<Cell> leg = legs.get(stop - 1);
            Pen corner = penAt(leg.get(leg.size() - 1)).at(26, -26);
            badge(corner.scaled(0.62 * markScale), Integer.toString(stop), ROUTE);
        }
        List<Cell> seats = check.seats();
        for (int seat = 0; seat < seats.size(); seat++) {
            badge(penAt(seats.get(seat)).scaled(markScale), seats.size() == 1 ? "P" : "P" + (seat + 1), 0xFFFFFF);
        }
    }

    private static void badge(Pen pen, String text, int rgb) {
        pen.dot(0, 0, 48, OUTLINE);
        pen.dot(0, 0, 41, rgb);
        pen.text(text, 0, 0, text.length() == 1 ? 64 : 100.0 / text.length(), 0.5, OUTLINE);
    }
}
