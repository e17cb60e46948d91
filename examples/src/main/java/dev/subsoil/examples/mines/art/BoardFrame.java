package dev.subsoil.examples.mines.art;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;

/** What every window draws around a board and over it: the counters, the rulers and the odds. */
public final class BoardFrame {
    public static final int HEADER = 72;
    public static final int FOOTER = 84;
    public static final int MARGIN = 28;
    public static final Color PRESSED = new Color(255, 255, 255, 70);

    private static final Font COUNTER = new Font(Font.MONOSPACED, Font.BOLD, 22);

    private BoardFrame() {}

    /** Returns a size that shows a board whole, if the screen has room for that. */
    public static Dimension windowSize(Board board, int leastWidth) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int tile = board.width() <= 12 && board.height() <= 12 ? 42 : 32;
        return new Dimension(
                Math.min(screen.width - 40, Math.max(leastWidth, tile * board.width() + 2 * MARGIN)),
                Math.min(screen.height - 80, tile * board.height() + HEADER + FOOTER));
    }

    public static void paintCounters(Graphics2D g, int width, int minesLeft, String time, BoardStatus status) {
        g.setFont(COUNTER);
        g.setColor(Theme.ACCENT);
        g.drawString("Mines " + minesLeft, MARGIN, 36);
        g.setColor(status == BoardStatus.WON ? Theme.SAFE : status == BoardStatus.LOST ? Theme.DANGER : Theme.TEXT);
        g.drawString(time, width - MARGIN - g.getFontMetrics().stringWidth(time), 36);
    }

    public static void paintRisk(Graphics2D g, double risk, Rectangle box) {
        TilePainter.fill(
                g,
                Color.getHSBColor((float) (0.4 * (1 - Math.sqrt(risk))), 0.7f, risk == 0 || risk == 1 ? 0.7f : 0.42f),
                box);
        // Only a certainty reads 0 or 100.
        long percent =
                risk == 0 || risk == 1 ? Math.round(100 * risk) : Math.max(1, Math.min(99, Math.round(100 * risk)));
        TilePainter.text(g, Long.toString(percent), Color.WHITE, box, 0.4f);
    }

    /** Hints name cells by these numbers. */
    public static void paintRulers(Graphics2D g, Viewport viewport) {
        Rectangle shown = viewport.shown();
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            Rectangle box = viewport.box(x, shown.y);
            TilePainter.text(g, "" + x, Theme.FAINT_TEXT, new Rectangle(box.x, box.y - 18, box.width, 18), 0.55f);
        }
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            Rectangle box = viewport.box(shown.x, y);
            TilePainter.text(
                    g,
                    "" + y,
                    Theme.FAINT_TEXT,
                    new Rectangle(box.x - MARGIN, (int) box.getCenterY() - 9, MARGIN, 18),
                    0.55f);
        }
    }
}
