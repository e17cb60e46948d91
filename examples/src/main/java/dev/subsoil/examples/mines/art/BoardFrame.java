package dev.subsoil.examples.mines.art;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;

/** The room around a board, and the counters above it. */
public final class BoardFrame {
    public static final int HEADER = 72;
    public static final int FOOTER = 84;
    public static final int MARGIN = 28;

    private static final Font COUNTER = new Font(Font.MONOSPACED, Font.BOLD, 22);

    private BoardFrame() {}

    /** Returns a size that shows a board whole with some more room above and below, if the screen is large enough. */
    public static Dimension windowSize(Board board, int leastWidth, int moreHeight) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension tiles =
                new Viewport(board.geometry()).sizeWith(board.width() <= 12 && board.height() <= 12 ? 44 : 33);
        return new Dimension(
                Math.min(screen.width - 40, Math.max(leastWidth, tiles.width + 2 * MARGIN)),
                Math.min(screen.height - 80, tiles.height + HEADER + FOOTER + moreHeight));
    }

    public static void paintCounters(Graphics2D g, int width, int minesLeft, String time, BoardStatus status) {
        g.setFont(COUNTER);
        g.setColor(Theme.ACCENT);
        g.drawString("Mines " + minesLeft, MARGIN, 36);
        g.setColor(status == BoardStatus.WON ? Theme.SAFE : status == BoardStatus.LOST ? Theme.DANGER : Theme.TEXT);
        g.drawString(time, width - MARGIN - g.getFontMetrics().stringWidth(time), 36);
    }
}
