package dev.subsoil.examples.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws the minesweeper window: the counter and timer, the board with its hint and odds, and a message. */
final class BoardPainter {
    static final int HEADER = 72;
    static final int FOOTER = 84;
    static final int MARGIN = 28;
    static final Color PRESSED = new Color(255, 255, 255, 70);

    private static final Font MESSAGE = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final Font COUNTER = new Font(Font.MONOSPACED, Font.BOLD, 22);

    private final Player player;
    private final Viewport viewport;
    private final TilePainter tiles;

    BoardPainter(Player player, Viewport viewport, Theme theme) {
        this.player = player;
        this.viewport = viewport;
        this.tiles = new TilePainter(theme);
    }

    /** Returns a size that shows a board whole, if the screen has room for that. */
    static Dimension windowSize(Board board, int leastWidth) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int tile = board.width() <= 12 && board.height() <= 12 ? 42 : 32;
        return new Dimension(
                Math.min(screen.width - 40, Math.max(leastWidth, tile * board.width() + 2 * MARGIN)),
                Math.min(screen.height - 80, tile * board.height() + HEADER + FOOTER));
    }

    void paintHeader(Graphics2D g, int width) {
        MinesweeperGame game = player.game();
        paintCounters(g, width, player.minesLeft(), game.elapsedText() + " s", game.status());
        boolean hasLives = game.config().lives() > 1;
        if (hasLives) {
            Color color = game.lives() > 1 ? Theme.TEXT : Theme.DANGER;
            String lives = Captions.count(game.lives(), "life", "lives");
            TilePainter.text(g, lives, color, new Rectangle(0, 10, width, 24), 0.65f);
        }
        String marks = (game.isRetry() ? " retry " : "") + (game.isAssisted() ? " assisted " : "");
        TilePainter.text(g, marks, Theme.FAINT_TEXT, new Rectangle(0, hasLives ? 29 : 18, width, 20), 0.6f);
    }

    static void paintCounters(Graphics2D g, int width, int minesLeft, String time, BoardStatus status) {
        g.setFont(COUNTER);
        g.setColor(Theme.ACCENT);
        g.drawString("Mines " + minesLeft, MARGIN, 36);
        g.setColor(status == BoardStatus.WON ? Theme.SAFE : status == BoardStatus.LOST ? Theme.DANGER : Theme.TEXT);
        g.drawString(time, width - MARGIN - g.getFontMetrics().stringWidth(time), 36);
    }

    void paintBoard(Graphics2D g, @Nullable Cell pressed) {
        PlayerView view = player.view();
        Probabilities odds = player.odds().orElse(null);
        Rectangle shown = viewport.shown();
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            for (int x = shown.x; x < shown.x + shown.width; x++) {
                Tile tile = view.tile(x, y);
                tiles.paint(g, tile, viewport.box(x, y));
                if (odds != null && tile.isCovered() && tile != Tile.FLAG) {
                    paintRisk(g, odds.at(x, y), viewport.box(x, y));
                } else if (pressed != null && isPressed(view, pressed, x, y)) {
                    TilePainter.fill(g, PRESSED, viewport.box(x, y));
                }
            }
        }
        paintRulers(g, viewport);
        player.hint().ifPresent(hint -> {
            hint.clues().forEach(clue -> outline(g, new Color(0x2F7BE0), clue.cell()));
            hint.safe().forEach(cell -> outline(g, Theme.SAFE, cell));
            hint.mines().forEach(cell -> outline(g, Theme.DANGER, cell));
            if (hint.grade() == Grade.GUESS) {
                outline(g, Theme.ACCENT, hint.cell());
            }
        });
        if (player.isUsingKeys() && viewport.shows(player.cursor())) {
            Rectangle box = viewport.box(player.cursor().x(), player.cursor().y());
            box.grow(3, 3);
            TilePainter.outline(g, new Color(0xF08A00), box);
        }
    }

    /** Holding the button on a number lights the cells that a chord would open. */
    private static boolean isPressed(PlayerView view, Cell pressed, int x, int y) {
        int reach = view.tile(pressed).isNumber() ? 1 : 0;
        return view.tile(x, y) == Tile.HIDDEN
                && Math.abs(x - pressed.x()) <= reach
                && Math.abs(y - pressed.y()) <= reach;
    }

    static void paintRisk(Graphics2D g, double risk, Rectangle box) {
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
    static void paintRulers(Graphics2D g, Viewport viewport) {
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

    private void outline(Graphics2D g, Color color, Cell cell) {
        if (viewport.shows(cell)) {
            TilePainter.outline(g, color, viewport.box(cell.x(), cell.y()));
        }
    }

    void paintMessage(Graphics2D g, int width, int height) {
        g.setFont(MESSAGE);
        g.setColor(Theme.TEXT);
        FontMetrics metrics = g.getFontMetrics();
        int x = MARGIN;
        int y = height - FOOTER + 24;
        for (String word : player.message().split(" ", -1)) {
            if (x + metrics.stringWidth(word) > width - MARGIN) {
                x = MARGIN;
                y += metrics.getHeight();
            }
            g.drawString(word, x, y);
            x += metrics.stringWidth(word + " ");
        }
    }
}
