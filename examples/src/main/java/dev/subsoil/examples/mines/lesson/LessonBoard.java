package dev.subsoil.examples.mines.lesson;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.BoardPicture;
import dev.subsoil.examples.mines.art.Spot;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.review.Judgement;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.view.PlayerView;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JPanel;

/** Draws a lesson's position with what its steps have settled so far, and under it a strip with a mark for each move. */
@SuppressWarnings("serial") // It is never serialized.
final class LessonBoard extends JPanel {
    private static final int MARGIN = 30;
    private static final int STRIP = 44;
    private static final Color SUPPOSED = new Color(0x6A4C93);

    private final Lesson lesson;
    private final BoardPicture picture;
    private final Viewport viewport;
    private boolean followLesson = true;

    LessonBoard(Lesson lesson, Theme theme, IntConsumer moveChosen) {
        PlayerView view = lesson.page().view();
        this.lesson = lesson;
        this.viewport = new Viewport(view.geometry());
        this.picture = new BoardPicture(viewport, theme);
        setBackground(Theme.BACKGROUND);
        int tile = view.width() <= 16 && view.height() <= 16 ? 36 : 28;
        Dimension tiles = viewport.sizeWith(tile);
        setPreferredSize(new Dimension(
                Math.max(8 * tile, Math.min(tiles.width, 33 * tile)) + 2 * MARGIN,
                Math.max(11 * tile, Math.min(tiles.height, 18 * tile)) + MARGIN + STRIP));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (event.getY() >= getHeight() - STRIP) {
                    moveChosen.accept((int) ((event.getX() - MARGIN) / markWidth()));
                }
            }
        });
        addMouseWheelListener(event -> {
            viewport.scroll(event);
            repaint();
        });
    }

    static Color color(Judgement judgement) {
        return switch (judgement) {
            case CERTAIN -> Theme.SAFE;
            case FORCED_GUESS -> new Color(0x7FB8FF);
            case NEEDLESS_GUESS -> Theme.ACCENT;
            case MISTAKE -> Theme.DANGER;
        };
    }

    /** Repaints, and on a large board scrolls to what is being talked about. */
    void follow() {
        followLesson = true;
        repaint();
    }

    void repaintStrip() {
        repaint(0, getHeight() - STRIP + 4, getWidth(), STRIP);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = TilePainter.smooth(graphics);
        if (g.hitClip(0, 0, getWidth(), getHeight() - STRIP)) {
            paintPosition(g);
        }
        paintStrip(g);
    }

    private void paintPosition(Graphics2D g) {
        List<Step> steps = lesson.standingSteps();
        viewport.fit(new Rectangle(MARGIN, MARGIN, getWidth() - 2 * MARGIN, getHeight() - MARGIN - STRIP));
        if (followLesson) {
            followLesson = false;
            bringIntoSight(steps);
        }
        picture.paint(g, lesson.page().view(), null, List.of());
        steps.forEach(step -> paintMarks(g, step));
        lesson.page()
                .subjects()
                .forEach(cell -> picture.outline(g, color(lesson.page().judgement()), cell, 2));
        if (!steps.isEmpty()) {
            Step step = steps.get(steps.size() - 1);
            Color clue = step.kind() == Kind.CONTRADICTION ? Theme.DANGER : BoardPicture.CLUE;
            step.clues().forEach(used -> picture.outline(g, clue, used.cell(), 0));
            step.safe().forEach(cell -> picture.outline(g, Color.WHITE, cell, -1));
            step.mines().forEach(cell -> picture.outline(g, Color.WHITE, cell, -1));
        }
    }

    private void bringIntoSight(List<Step> steps) {
        Cell cell = lesson.page().subjects().get(0);
        if (!steps.isEmpty() && !steps.get(steps.size() - 1).clues().isEmpty()) {
            cell = steps.get(steps.size() - 1).clues().get(0).cell();
        }
        viewport.bringIntoSight(cell, 3);
    }

    /** A safe cell gets a dot and a mine a cross, so that colour is not all that tells them apart. */
    private void paintMarks(Graphics2D g, Step step) {
        for (Cell cell : step.safe().isEmpty() ? step.mines() : step.safe()) {
            for (Spot spot : viewport.spotsOf(cell)) {
                Rectangle box = spot.box();
                TilePainter.fill(g, step.depth() > 0 ? SUPPOSED : new Color(0, 0, 0, 130), spot);
                if (step.safe().isEmpty()) {
                    TilePainter.text(g, "\u00d7", Theme.DANGER, box, 0.9f);
                } else {
                    g.setColor(Theme.SAFE);
                    g.fillOval(
                            (int) box.getCenterX() - box.width / 6,
                            (int) box.getCenterY() - box.width / 6,
                            box.width / 3 + 1,
                            box.width / 3 + 1);
                }
            }
        }
    }

    private double markWidth() {
        return (getWidth() - 2.0 * MARGIN) / lesson.size();
    }

    private void paintStrip(Graphics2D g) {
        if (lesson.size() == 1) {
            return;
        }
        int bottom = getHeight() - 14;
        int width = Math.max(2, (int) markWidth() - 1);
        for (int move = 0; move < lesson.judgements().size(); move++) {
            Judgement judgement = lesson.judgements().get(move);
            int height = judgement == Judgement.CERTAIN ? 6 : 18;
            g.setColor(color(judgement));
            g.fillRect(MARGIN + (int) (move * markWidth()), bottom - height, width, height);
        }
        g.setColor(Color.WHITE);
        g.fillRect(MARGIN + (int) (lesson.index() * markWidth()) - 1, bottom + 3, width + 2, 5);
    }
}
