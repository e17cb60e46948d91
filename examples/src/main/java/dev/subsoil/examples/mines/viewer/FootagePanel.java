package dev.subsoil.examples.mines.viewer;

import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.Board;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Joins a {@link Footage} to Swing: it passes on the clock, the mouse and the keys, and repaints. */
@SuppressWarnings("serial") // It is never serialized.
public final class FootagePanel extends JPanel {
    private static final int LEAST_WIDTH = 600;
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private final Footage footage;
    private final Viewport viewport;
    private final FootagePainter painter;
    private final Timer clock = new Timer(16, event -> tick());
    private long lastTick;
    private boolean scrubbing;

    /** A board that is too large for the window scrolls along with the play, until the watcher scrolls it. */
    private boolean following = true;

    public FootagePanel(Footage footage, Theme theme, Runnable quit) {
        Board board = footage.board();
        this.footage = footage;
        this.viewport = new Viewport(board.geometry());
        this.painter = new FootagePainter(footage, viewport, theme);
        setBackground(Theme.BACKGROUND);
        setPreferredSize(BoardFrame.windowSize(board, LEAST_WIDTH, 0));
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        setFocusable(true);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    quit.run();
                }
                footage.press(event.getKeyCode());
                following = true;
                repaint();
            }
        });
    }

    @Override
    public void addNotify() {
        super.addNotify();
        lastTick = System.nanoTime();
        clock.start();
    }

    @Override
    public void removeNotify() {
        clock.stop();
        super.removeNotify();
    }

    private void tick() {
        long now = System.nanoTime();
        if (footage.isPlaying() && !scrubbing) {
            footage.advance(Math.min((now - lastTick) / 1e9, LONGEST_FRAME_SECONDS));
            repaint();
        }
        lastTick = now;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        viewport.fit(FootagePainter.boardArea(getWidth(), getHeight()));
        if (following) {
            footage.pointer(0)
                    .map(FootagePainter::cellOf)
                    .filter(footage.board()::contains)
                    .or(footage::lastClicked)
                    .ifPresent(cell -> viewport.bringIntoSight(cell, 2)); // A chord acts on the cells around.
        }
        painter.paint(TilePainter.smooth(graphics), getWidth(), getHeight());
    }

    /** A press below the board seeks, and one on it pauses or plays. */
    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            scrubbing = event.getY() >= getHeight() - BoardFrame.FOOTER;
            if (!scrubbing) {
                footage.press(KeyEvent.VK_SPACE);
            }
            mouseDragged(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (scrubbing) {
                Rectangle bar = FootagePainter.bar(getWidth(), getHeight());
                footage.seekTo((event.getX() - bar.x) / (double) Math.max(1, bar.width));
                following = true;
            }
            repaint();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            scrubbing = false;
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            following = false;
            viewport.scroll(event);
            repaint();
        }
    }
}
