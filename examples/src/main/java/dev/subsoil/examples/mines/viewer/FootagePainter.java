package dev.subsoil.examples.mines.viewer;

import static dev.subsoil.examples.mines.art.BoardFrame.FOOTER;
import static dev.subsoil.examples.mines.art.BoardFrame.HEADER;
import static dev.subsoil.examples.mines.art.BoardFrame.MARGIN;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.BoardPicture;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.format.MouseReplay.Pointer;
import dev.subsoil.mines.view.PlayerView;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Draws a replay as the playing window would, with the pointer over the board and a bar to seek on below it. */
final class FootagePainter {
    private static final String KEYS =
            "Space pause    Left, Right seek    Comma, Period step    Up, Down speed    O odds";
    private static final Font NOTE = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Color TRAIL = new Color(0xF08A00);
    private static final int TRAIL_MILLIS = 600;
    private static final int TRAIL_STEP_MILLIS = 15;
    private static final int BAR_HEIGHT = 8;

    private final Footage footage;
    private final Viewport viewport;
    private final BoardPicture picture;

    FootagePainter(Footage footage, Viewport viewport, Theme theme) {
        this.footage = footage;
        this.viewport = viewport;
        this.picture = new BoardPicture(viewport, theme);
    }

    static Rectangle boardArea(int width, int height) {
        return new Rectangle(MARGIN, HEADER, width - 2 * MARGIN, height - HEADER - FOOTER);
    }

    static Rectangle bar(int width, int height) {
        return new Rectangle(MARGIN, height - FOOTER + 18, width - 2 * MARGIN, BAR_HEIGHT);
    }

    void paint(Graphics2D g, int width, int height) {
        Board board = footage.board();
        BoardFrame.paintCounters(
                g,
                width,
                board.status() == BoardStatus.WON ? 0 : board.minesLeft(),
                Labels.seconds(footage.timerMillis()),
                board.status());
        footage.clearedBbbv()
                .ifPresent(cleared ->
                        TilePainter.text(g, "3BV " + cleared, Theme.FAINT_TEXT, new Rectangle(0, 18, width, 22), 0.6f));
        PlayerView view = board.status() == BoardStatus.WON ? BoardPicture.flagged(board.view()) : board.view();
        picture.paint(
                g,
                view,
                footage.odds().orElse(null),
                footage.pointer(0).map(pointer -> pressedBy(pointer, board)).orElse(List.of()));
        footage.lastClicked().ifPresent(cell -> picture.outline(g, TRAIL, cell, 0));
        footage.pointer(0).ifPresent(pointer -> paintPointer(g, pointer));
        paintFooter(g, bar(width, height));
    }

    private static List<Cell> pressedBy(Pointer pointer, Board board) {
        Cell under = cellOf(pointer);
        List<Cell> pressed = new ArrayList<>();
        if (board.contains(under) && (pointer.left() || pointer.middle())) {
            pressed.add(under);
            if (pointer.middle() || pointer.right()) {
                pressed.addAll(board.geometry().neighbors(under));
            }
        }
        return pressed;
    }

    static Cell cellOf(Pointer pointer) {
        return Cell.of((int) Math.floor(pointer.x()), (int) Math.floor(pointer.y()));
    }

    /** A ring with a fading trail. It fills while a button is down: white for left, gold for right, green for a chord. */
    private void paintPointer(Graphics2D g, Pointer pointer) {
        Point2D tip = place(pointer);
        Point2D later = tip;
        g.setStroke(new BasicStroke(2.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int ago = TRAIL_STEP_MILLIS; ago < TRAIL_MILLIS; ago += TRAIL_STEP_MILLIS) {
            Point2D earlier = place(footage.pointer(ago).orElse(pointer));
            g.setColor(new Color(TRAIL.getRed(), TRAIL.getGreen(), TRAIL.getBlue(), 255 - 255 * ago / TRAIL_MILLIS));
            g.draw(new Line2D.Double(earlier, later));
            later = earlier;
        }
        Ellipse2D ring = new Ellipse2D.Double(tip.getX() - 7, tip.getY() - 7, 14, 14);
        boolean chord = pointer.middle() || (pointer.left() && pointer.right());
        if (chord || pointer.left() || pointer.right()) {
            g.setColor(chord ? Theme.SAFE : pointer.left() ? Color.WHITE : Theme.ACCENT);
            g.fill(ring);
        }
        g.setColor(Theme.BACKGROUND);
        g.setStroke(new BasicStroke(5));
        g.draw(ring);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(2));
        g.draw(ring);
    }

    private Point2D place(Pointer pointer) {
        Rectangle corner = viewport.spot(Cell.of(0, 0)).box();
        return new Point2D.Double(corner.x + pointer.x() * corner.width, corner.y + pointer.y() * corner.height);
    }

    private void paintFooter(Graphics2D g, Rectangle bar) {
        int played = (int) Math.round(bar.width * footage.progress());
        g.setColor(Theme.FAINT_TEXT.darker().darker());
        g.fillRoundRect(bar.x, bar.y, bar.width, bar.height, bar.height, bar.height);
        g.setColor(Theme.ACCENT);
        g.fillRoundRect(bar.x, bar.y, played, bar.height, bar.height, bar.height);
        g.fillOval(bar.x + played - bar.height, bar.y - bar.height / 2, 2 * bar.height, 2 * bar.height);

        BoardStatus status = footage.board().status();
        String speed =
                "x" + BigDecimal.valueOf(footage.speed()).stripTrailingZeros().toPlainString();
        boolean estimated = footage.odds().filter(odds -> !odds.isExact()).isPresent();
        g.setFont(NOTE);
        g.setColor(Theme.TEXT);
        g.drawString(
                "Move " + footage.moves() + "    " + speed
                        + (status.isOver() ? "    " + Labels.word(status) : footage.isPlaying() ? "" : "    paused")
                        + (estimated ? "    the odds are estimates" : ""),
                bar.x,
                bar.y + 32);
        g.setColor(Theme.FAINT_TEXT);
        g.drawString(KEYS, bar.x, bar.y + 52);
    }
}
