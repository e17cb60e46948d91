package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.BoardPicture;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.view.PlayerView;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the minesweeper window: the counter and timer, the board with its hint and odds, and a message or a summary. */
final class BoardPainter {

    static final int FOOTER = 126;

    private static final int WIDEST_SUMMARY = 620;
    private static final Color CARD = new Color(0x20302D);
    private static final Color CURSOR = new Color(0xF08A00);
    private static final Font MESSAGE = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

    private final Player player;
    private final Viewport viewport;
    private final BoardPicture picture;

    BoardPainter(Player player, Viewport viewport, Theme theme) {
        this.player = player;
        this.viewport = viewport;
        this.picture = new BoardPicture(viewport, theme);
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

    void paintBoard(Graphics2D g, @Nullable Cell aim) {
        if (player.game().isPaused()) {
            paintPause(g, viewport.bounds());
            return;
        }
        PlayerView view = player.view();
        // Holding the button on a number lights the cells that a chord would open.
        List<Cell> pressed = aim == null
                ? List.of()
                : view.tile(aim).isNumber() ? view.geometry().neighbors(aim) : List.of(aim);
        picture.paint(g, view, player.odds().orElse(null), pressed);
        player.hint().ifPresent(hint -> paintHint(g, hint.whole(), hint.stage()));
        if (player.isUsingKeys()) {
            picture.outline(g, CURSOR, player.cursor(), 3);
        }
    }

    private void paintHint(Graphics2D g, Hint hint, Hint.Stage stage) {
        if (stage.kind() != Hint.Stage.Kind.ANSWER) {
            stage.cells().forEach(cell -> picture.outline(g, BoardPicture.CLUE, cell, 0));
            return;
        }
        hint.clues().forEach(clue -> picture.outline(g, BoardPicture.CLUE, clue.cell(), 0));
        hint.safe().forEach(cell -> picture.outline(g, Theme.SAFE, cell, 0));
        hint.mines().forEach(cell -> picture.outline(g, Theme.DANGER, cell, 0));
        picture.outline(g, hint.grade() == Grade.GUESS ? Theme.ACCENT : Theme.SAFE, hint.cell(), 0);
    }

    /** Covered tiles would look like a new board, so there are none. */
    private static void paintPause(Graphics2D g, Rectangle board) {
        Rectangle card = new Rectangle(board);
        card.grow(Math.max(0, (260 - card.width) / 2), Math.max(0, (140 - card.height) / 2));
        g.setColor(CARD);
        g.fillRoundRect(card.x, card.y, card.width, card.height, 16, 16);
        int x = (int) card.getCenterX();
        int y = (int) card.getCenterY();
        g.setColor(Theme.ACCENT);
        g.fillRoundRect(x - 20, y - 56, 14, 46, 5, 5);
        g.fillRoundRect(x + 6, y - 56, 14, 46, 5, 5);
        TilePainter.text(g, "Paused", Theme.TEXT, new Rectangle(card.x, y, card.width, 34), 0.8f);
        TilePainter.text(
                g,
                "Click, or press P, to carry on",
                Theme.FAINT_TEXT,
                new Rectangle(card.x, y + 36, card.width, 22),
                0.6f);
    }

    /** The summary stands under the board, so that it hides none of the mines. */
    void paintFooter(Graphics2D g, int width, int height) {
        Optional<Summary> summary = player.summary();
        if (summary.isPresent()) {
            int side = Math.max(BoardFrame.MARGIN, (width - WIDEST_SUMMARY) / 2);
            paintSummary(g, summary.get(), new Rectangle(side, height - FOOTER + 10, width - 2 * side, FOOTER - 20));
        } else if (!player.message().isEmpty()) {
            paintMessage(g, width, height);
        }
    }

    private static void paintSummary(Graphics2D g, Summary summary, Rectangle card) {
        g.setColor(CARD);
        g.fillRoundRect(card.x, card.y, card.width, card.height, 14, 14);
        TilePainter.text(
                g,
                summary.heading(),
                summary.won() ? Theme.SAFE : Theme.DANGER,
                new Rectangle(card.x, card.y + 6, card.width, 28),
                0.68f);
        int width = card.width / summary.figures().size();
        int x = card.x;
        for (Summary.Figure figure : summary.figures()) {
            TilePainter.text(g, figure.value(), Theme.TEXT, new Rectangle(x, card.y + 35, width, 22), 0.76f);
            TilePainter.text(g, figure.name(), Theme.FAINT_TEXT, new Rectangle(x, card.y + 56, width, 16), 0.68f);
            x += width;
        }
        TilePainter.text(
                g, summary.standing(), Theme.ACCENT, new Rectangle(card.x, card.y + 78, card.width, 20), 0.62f);
    }

    /** A message that is too long for its room rises over the board, so that all of it can be read. */
    private void paintMessage(Graphics2D g, int width, int height) {
        List<TextLayout> lines = new ArrayList<>();
        AttributedString text = new AttributedString(player.message(), Map.of(TextAttribute.FONT, MESSAGE));
        LineBreakMeasurer breaks = new LineBreakMeasurer(text.getIterator(), g.getFontRenderContext());
        float room = Math.max(40, width - 2 * BoardFrame.MARGIN);
        for (TextLayout line = breaks.nextLayout(room); line != null; line = breaks.nextLayout(room)) {
            lines.add(line);
        }
        int pitch = g.getFontMetrics(MESSAGE).getHeight();
        int first = Math.min(height - FOOTER + 28, height - 6 - (lines.size() - 1) * pitch);
        g.setColor(Theme.BACKGROUND);
        g.fillRect(0, first - 18, width, height);
        g.setColor(Theme.TEXT);
        for (int index = 0; index < lines.size(); index++) {
            lines.get(index).draw(g, BoardFrame.MARGIN, (float) first + index * (float) pitch);
        }
    }
}
