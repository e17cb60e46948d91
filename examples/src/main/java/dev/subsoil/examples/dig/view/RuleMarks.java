package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.state.BodyList;
import dev.subsoil.examples.dig.art.Landmarks;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws what a host's rules keep: their bodies, and the cell variables that the config's properties name. */
public final class RuleMarks {
    /** The property that names the cell variable of the fog: 0 is unknown, 1 remembered, and more in sight. */
    private static final String FOG = "fog";
    /** Followed by a cell variable, the property that gives a colour to the cells in which that is not 0. */
    private static final String TINT = "tint ";

    private static final int CLEAR = 256;
    private static final int REMEMBERED = 105;
    private static final int UNKNOWN = 0;

    private final DigCombat game;
    private final Settings properties;
    private final Set<String> variables;
    private final @Nullable String fog;

    RuleMarks(DigCombat game) {
        this.game = game;
        properties = game.config().properties();
        variables = game.cellVariables();
        fog = properties.text(FOG).filter(variables::contains).orElse(null);
    }

    /** Returns one sentence for each of these properties that cannot be drawn. */
    public static List<String> mistakes(DigCombat game) {
        RuleMarks marks = new RuleMarks(game);
        List<String> mistakes = new ArrayList<>();
        for (String name : marks.properties.keys()) {
            if ((name.equals(FOG) && marks.fog == null)
                    || (name.startsWith(TINT) && !marks.variables.contains(name.substring(TINT.length())))) {
                mistakes.add(
                        "properties." + name + ": name one of the rules' cell variables, which are " + marks.variables);
            } else if (name.startsWith(TINT) && marks.colourOf(name).isEmpty()) {
                mistakes.add("properties." + name + ": give a colour such as \"#ff6010\"");
            }
        }
        return mistakes;
    }

    /** Returns whether the fog hides whoever is at a position. */
    boolean hides(double x, double y) {
        return brightness((int) Math.round(x), (int) Math.round(y)) < CLEAR;
    }

    /** Draws what lies on the ground, beneath all who move. */
    void drawGround(Pen pixels, Frame frame, Camera camera) {
        Pen field = camera.onField(pixels);
        for (String variable : variables) {
            colourOf(TINT + variable).ifPresent(rgb -> tint(field, camera.visibleCells(), variable, rgb, frame.time()));
        }
        BodyList bodies = frame.state().bodies();
        for (int i = 0, portals = 0; i < bodies.size(); i++) {
            String kind = bodies.kind(i);
            if (isLandmark(kind)) {
                Pen at = field.atCell(bodies.xAt(i, frame.alpha()), bodies.yAt(i, frame.alpha()));
                switch (kind.substring(kind.lastIndexOf('.'))) {
                    case ".portal" -> Landmarks.portal(at, portals++ / 2, frame.time());
                    case ".beacon" -> Landmarks.beacon(at);
                    default -> Landmarks.flame(at, frame.time());
                }
            }
        }
    }

    /** Draws the shots, and then the fog over everything. */
    void drawAir(Picture picture, Frame frame, Camera camera) {
        BodyList bodies = frame.state().bodies();
        for (int i = 0; i < bodies.size(); i++) {
            double x = bodies.xAt(i, frame.alpha());
            double y = bodies.yAt(i, frame.alpha());
            if (!isLandmark(bodies.kind(i)) && !hides(x, y)) {
                picture.spark(camera.x(x), camera.y(y), camera.cell() * 0.22, Landmarks.colour(bodies.kind(i)));
            }
        }
        if (fog != null) {
            drawFog(picture, camera);
        }
    }

    private static boolean isLandmark(String kind) {
        return kind.endsWith(".portal") || kind.endsWith(".beacon") || kind.endsWith(".flame");
    }

    private Optional<Integer> colourOf(String property) {
        return properties
                .text(property)
                .filter(text -> text.matches("#\\p{XDigit}{6}"))
                .map(Integer::decode);
    }

    private void tint(Pen field, Rectangle cells, String variable, int rgb, double time) {
        for (int row = cells.y; row < cells.y + cells.height; row++) {
            for (int col = cells.x; col < cells.x + cells.width; col++) {
                if (game.cellValue(variable, col, row) != 0) {
                    field.faded(0.68 + 0.1 * Math.sin(time * 3 + col + row))
                            .box((col - 0.5) * Pen.CELL, (row - 0.5) * Pen.CELL, Pen.CELL, Pen.CELL, 14, rgb);
                }
            }
        }
    }

    /** The brightness runs evenly from the centre of one cell to the next, so the fog has no hard edge. */
    private void drawFog(Picture picture, Camera camera) {
        Rectangle cells = camera.visibleCells();
        int side = camera.cell();
        for (int row = Math.floorDiv(-camera.top(), side) - 1; camera.y(row) < picture.height(); row++) {
            int top = camera.top() + row * side + side / 2;
            for (int col = cells.x - 1; col < cells.x + cells.width; col++) {
                int upperLeft = brightness(col, row);
                int upperRight = brightness(col + 1, row);
                int lowerLeft = brightness(col, row + 1);
                int lowerRight = brightness(col + 1, row + 1);
                for (int y = Math.max(0, top); y < Math.min(picture.height(), top + side); y++) {
                    picture.dim(
                            y,
                            camera.left() + col * side + side / 2,
                            side,
                            upperLeft + (lowerLeft - upperLeft) * (y - top) / side,
                            upperRight + (lowerRight - upperRight) * (y - top) / side);
                }
            }
        }
    }

    private int brightness(int col, int row) {
        long value = fog == null ? 2 : game.cellValue(fog, col, row);
        return value > 1 ? CLEAR : value == 1 ? REMEMBERED : UNKNOWN;
    }
}
