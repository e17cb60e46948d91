package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws the minesweeper window: the counter and timer, the board with its hint and odds, and a message. */
final class BoardPainter {

    private static final Font MESSAGE = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

    private final Player player;
    private final Viewport viewport;
    private final TilePainter tiles;

    BoardPainter(Player player, Viewport viewport, Theme theme) {
        this.player = player;
        this.viewport = viewport;
        this.tiles = new TilePainter(theme);
    }

    void paintHeader(Graphics2D g, int width) {
        MinesweeperGame game = player.game();
        BoardFrame.paintCounters(g, width, player.minesLeft(), game.elapsedText() + " s", game.status());
        boolean hasLives = game.config().lives() > 1;
        if (hasLives) {
            Color color = game.lives() > 1 ? Theme.TEXT : Theme.DANGER;
            String lives = Labels.count(game.lives(), "life", "lives");
            TilePainter.text(g, lives, color, new Rectangle(0, 10, width, 24), 0.65f);
        }
        String marks = (game.isRetry() ? " retry " : "") + (game.isAssisted() ? " assisted " : "");
        TilePainter.text(g, marks, Theme.FAINT_TEXT, new Rectangle(0, hasLives ? 29 : 18, width, 20), 0.6f);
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
                    BoardFrame.paintRisk(g, odds.at(x, y), viewport.box(x, y));
                } else if (pressed != null && isPressed(view, pressed, x, y)) {
                    TilePainter.fill(g, BoardFrame.PRESSED, viewport.box(x, y));
                }
            }
        }
        BoardFrame.paintRulers(g, viewport);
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

    private void outline(Graphics2D g, Color color, Cell cell) {
        if (viewport.shows(cell)) {
            TilePainter.outline(g, color, viewport.box(cell.x(), cell.y()));
        }
    }

    /** A message that is too long for its room rises over the board, so that all of it can be read. */
    void paintMessage(Graphics2D g, int width, int height) {
        List<TextLayout> lines = new ArrayList<>();
        AttributedString text = new AttributedString(player.message(), Map.of(TextAttribute.FONT, MESSAGE));
        LineBreakMeasurer breaks = new LineBreakMeasurer(text.getIterator(), g.getFontRenderContext());
        float room = Math.max(40, width - 2 * BoardFrame.MARGIN);
        for (TextLayout line = breaks.nextLayout(room); line != null; line = breaks.nextLayout(room)) {
            lines.add(line);
        }
        int pitch = g.getFontMetrics(MESSAGE).getHeight();
        int first = Math.min(height - BoardFrame.FOOTER + 24, height - 6 - (lines.size() - 1) * pitch);
        g.setColor(Theme.BACKGROUND);
        g.fillRect(0, first - 18, width, height);
        g.setColor(Theme.TEXT);
        for (int index = 0; index < lines.size(); index++) {
            lines.get(index).draw(g, BoardFrame.MARGIN, (float) first + index * (float) pitch);
        }
    }
}
