package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;

/**
 * Where the parts of the menu lie, in units of a page that is scaled to fit its window.
 *
 * @param scale pixels to a unit
 * @param left the x of the page's left edge, in pixels
 * @param top the y of its top edge
 */
record Layout(double scale, double left, double top) {
    static final int WIDTH = 1160;
    static final int HEIGHT = 862;
    static final int GROUND = 112;
    static final int FOOTER = 800;
    static final int GAMES_LISTED = 11;
    static final int ROWS_LISTED = 5;

    static final Box LIST = new Box(24, 132, 268, 652);
    static final Box CARD = new Box(308, 132, 828, 446);
    static final Box PREVIEW = new Box(324, 148, 429, 352);
    static final Box COLUMN = new Box(777, 148, 339, 352);
    static final Box FIELD = new Box(777, 384, 243, 38);
    static final Box SAVES = new Box(308, 594, 406, 190);
    static final Box SCORES = new Box(730, 594, 406, 190);

    /** A rectangle in the page's units. */
    record Box(double x, double y, double width, double height) {
        double right() {
            return x + width;
        }

        double middleX() {
            return x + width / 2;
        }

        double middleY() {
            return y + height / 2;
        }

        Box grown(double by) {
            return new Box(x - by, y - by, width + 2 * by, height + 2 * by);
        }

        RoundRectangle2D rounded(double radius) {
            return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
        }
    }

    static Layout fitting(int width, int height) {
        double scale = Math.min((double) width / WIDTH, (double) height / HEIGHT);
        return new Layout(scale, (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2);
    }

    static Box boxOf(Control control, Choices choices) {
        int index = control.index();
        int line = index - choices.list(control.kind()).first();
        return switch (control.kind()) {
            case GAME -> {
                double pitch = (LIST.height - 12)
                        / Math.max(8, Math.min(GAMES_LISTED, choices.games().size()));
                yield new Box(LIST.x + 8, LIST.y + 8 + line * pitch, LIST.width - 16, pitch - 4);
            }
            case LEVEL -> {
                double pitch = (COLUMN.width + 6)
                        / choices.game().difficulty().values().size();
                yield new Box(COLUMN.x + index * pitch, 314, pitch - 6, 38);
            }
            case SETTING -> {
                double pitch = (CARD.width - 26)
                        / Math.max(3, choices.game().settings().size());
                yield new Box(PREVIEW.x + index * pitch, 532, pitch - 6, 34);
            }
            case FILL_FIELD -> new Box(FIELD.right() + 6, FIELD.y, 90, FIELD.height);
            case NEW_GAME -> new Box(COLUMN.x, 446, 164, 54);
            case CONTINUE -> new Box(COLUMN.right() - 164, 446, 164, 54);
            case SAVE -> row(SAVES, line, 30);
            case REMOVE -> new Box(SAVES.right() - 36, row(SAVES, line, 0).y, 28, 28);
            case SCORE -> row(SCORES, line, 0);
        };
    }

    /** Returns the control at a pixel. */
    Optional<Control> controlAt(double x, double y, Choices choices) {
        return choices.controls().stream()
                .filter(control -> boxOf(control, choices).rounded(0).contains((x - left) / scale, (y - top) / scale))
                .findFirst();
    }

    /** Turns a pen of pixels into one of the page's units. */
    Pen onPage(Pen pixels) {
        return pixels.at(left, top).scaled(scale);
    }

    Rectangle pixelsOf(Box box) {
        return new Rectangle(
                (int) Math.round(left + box.x * scale),
                (int) Math.round(top + box.y * scale),
                (int) Math.round(box.width * scale),
                (int) Math.round(box.height * scale));
    }

    private static Box row(Box panel, int line, int spare) {
        return new Box(panel.x + 8, panel.y + 38 + line * 29, panel.width - 16 - spare, 28);
    }
}
