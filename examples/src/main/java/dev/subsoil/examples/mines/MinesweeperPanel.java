package dev.subsoil.examples.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Joins a {@link Player} to Swing: it passes on the clock, the mouse and the keys, and repaints. */
@SuppressWarnings("serial") // It is never serialized.
final class MinesweeperPanel extends JPanel {
    private static final int HEADER_TEXT_HEIGHT = 48;

    private final Player player;
    private final Controls controls;
    private final Viewport viewport;
    private final BoardPainter painter;
    private final Runnable afterInput;
    private final Timer clock = new Timer(30, event -> tick());
    private long lastTick = System.nanoTime();
    private @Nullable Cell pressed;

    MinesweeperPanel(Player player, Controls controls, Theme theme, Runnable afterInput) {
        Board board = player.game().board();
        this.player = player;
        this.controls = controls;
        this.viewport = new Viewport(board.width(), board.height());
        this.painter = new BoardPainter(player, viewport, theme);
        this.afterInput = afterInput;
        setBackground(Theme.BACKGROUND);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int tile = board.width() <= 12 && board.height() <= 12 ? 42 : 32;
        setPreferredSize(new Dimension(
                Math.min(screen.width - 40, Math.max(440, tile * board.width() + 2 * BoardPainter.MARGIN)),
                Math.min(screen.height - 80, tile * board.height() + BoardPainter.HEADER + BoardPainter.FOOTER)));
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                input(() -> player.press(event.getKeyCode(), event.getKeyChar()));
                viewport.bringIntoSight(player.cursor());
                player.coach()
                        .takeLesson()
                        .ifPresent(lesson -> LessonPanel.openOver(MinesweeperPanel.this, lesson, theme));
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
        long before = player.game().elapsedMillis();
        // A stall costs time on the timer, as it would on a stopwatch; the cap is only the longest tick allowed.
        player.game().tick(Math.min((now - lastTick) / 1e9, 3600), MinesInput.NONE);
        lastTick = now;
        if (player.game().elapsedMillis() != before) {
            repaint(0, 0, getWidth(), HEADER_TEXT_HEIGHT);
        }
    }

    private void input(Runnable action) {
        tick();
        boolean waiting = player.game().status() == BoardStatus.READY;
        action.run();
        if (waiting) {
            lastTick = System.nanoTime(); // Laying a no-guess board is not the player's time.
        }
        repaint();
        afterInput.run();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = TilePainter.smooth(graphics);
        painter.paintHeader(g, getWidth());
        if (g.hitClip(0, HEADER_TEXT_HEIGHT + 1, getWidth(), getHeight())) {
            viewport.fit(new Rectangle(
                    BoardPainter.MARGIN,
                    BoardPainter.HEADER,
                    getWidth() - 2 * BoardPainter.MARGIN,
                    getHeight() - BoardPainter.HEADER - BoardPainter.FOOTER));
            painter.paintBoard(g, pressed);
            painter.paintMessage(g, getWidth(), getHeight());
        }
    }

    /** A flag goes down with the button. A reveal waits for the release, so that the player can slide off a cell. */
    private final class Mouse extends MouseAdapter {
        private boolean opening;

        @Override
        public void mousePressed(MouseEvent event) {
            if (button(event) == controls.flagButton) {
                click(event);
            } else if (button(event) <= 2) {
                opening = true;
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            pressed = opening && !player.game().status().isOver()
                    ? viewport.cellAt(event.getPoint()).orElse(null)
                    : null;
            repaint();
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            player.point(viewport.cellAt(event.getPoint()).orElse(null));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (opening && button(event) != controls.flagButton) {
                opening = false;
                mouseDragged(event);
                click(event);
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            int cells = 3 * event.getWheelRotation();
            viewport.scroll(event.isShiftDown() ? cells : 0, event.isShiftDown() ? 0 : cells);
            repaint();
        }

        private void click(MouseEvent event) {
            viewport.cellAt(event.getPoint()).ifPresent(cell -> input(() -> player.click(button(event), cell)));
        }

        private static int button(MouseEvent event) {
            return event.getButton() - MouseEvent.BUTTON1;
        }
    }
}
