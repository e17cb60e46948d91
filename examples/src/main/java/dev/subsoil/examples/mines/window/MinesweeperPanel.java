package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.BoardFrame;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.examples.mines.lesson.LessonPanel;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesInput;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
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
    private static final int HEADER_TEXT_BOTTOM = Toolbar.ROOM + 48;
    private static final int LEAST_WIDTH = 500;

    private final Player player;
    private final Gestures gestures;
    private final HeldKeys keys = new HeldKeys();
    private final Viewport viewport;
    private final BoardPainter painter;
    private final Toolbar toolbar;
    private final Theme theme;
    private final Runnable afterInput;
    private final Timer clock = new Timer(30, event -> tick());
    private long lastTick = System.nanoTime();

    MinesweeperPanel(Player player, Controls controls, Theme theme, Runnable afterInput) {
        Board board = player.game().board();
        this.player = player;
        this.gestures = new Gestures(controls, (button, cell) -> input(() -> player.click(button, cell)));
        this.viewport = new Viewport(board.geometry());
        this.painter = new BoardPainter(player, viewport, theme);
        this.theme = theme;
        this.toolbar = new Toolbar(player, controls, tool -> command(() -> player.use(tool)));
        this.afterInput = afterInput;
        setLayout(new BorderLayout());
        add(toolbar, BorderLayout.NORTH);
        setBackground(Theme.BACKGROUND);
        setPreferredSize(
                BoardFrame.windowSize(board, LEAST_WIDTH, Toolbar.ROOM + BoardPainter.FOOTER - BoardFrame.FOOTER));
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (keys.press(event.getKeyCode(), event.getKeyChar())) {
                    command(() -> player.press(event.getKeyCode(), event.getKeyChar()));
                }
            }

            @Override
            public void keyReleased(KeyEvent event) {
                keys.release(event.getKeyCode());
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                keys.cancel();
                gestures.cancel();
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
            repaint(0, Toolbar.ROOM, getWidth(), HEADER_TEXT_BOTTOM - Toolbar.ROOM);
        }
    }

    private void input(Runnable action) {
        tick();
        boolean waiting = player.game().elapsedMillis() == 0;
        action.run();
        if (waiting) {
            lastTick = System.nanoTime(); // Laying a no-guess board is not the player's time.
        }
        toolbar.refresh();
        repaint();
        afterInput.run();
    }

    /** A key or a button can move the cursor or ask for a lesson, as a click on the board cannot. */
    private void command(Runnable action) {
        Cell before = player.focus();
        input(action);
        if (player.isUsingKeys() || !player.focus().equals(before)) {
            viewport.bringIntoSight(player.focus(), 1);
        }
        player.coach().takeLesson().ifPresent(lesson -> LessonPanel.openOver(this, lesson, theme));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = TilePainter.smooth(graphics);
        g.translate(0, Toolbar.ROOM);
        painter.paintHeader(g, getWidth());
        g.translate(0, -Toolbar.ROOM);
        if (g.hitClip(0, HEADER_TEXT_BOTTOM + 1, getWidth(), getHeight())) {
            viewport.fit(new Rectangle(
                    BoardFrame.MARGIN,
                    Toolbar.ROOM + BoardFrame.HEADER,
                    getWidth() - 2 * BoardFrame.MARGIN,
                    getHeight() - Toolbar.ROOM - BoardFrame.HEADER - BoardPainter.FOOTER));
            painter.paintBoard(
                    g, player.game().status().isOver() ? null : gestures.aim().orElse(null));
            painter.paintFooter(g, getWidth(), getHeight());
        }
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            if (event.getButton() <= MouseEvent.BUTTON3) {
                gestures.press(event.getButton() - MouseEvent.BUTTON1, cellAt(event));
                repaint();
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            gestures.move(cellAt(event));
            repaint();
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            boolean cursorShown = player.isUsingKeys();
            player.point(cellAt(event));
            if (cursorShown) {
                repaint();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (player.game().isPaused()) {
                gestures.cancel();
                input(() -> player.use(Tool.PAUSE));
            } else if (event.getButton() <= MouseEvent.BUTTON3) {
                gestures.release(event.getButton() - MouseEvent.BUTTON1, cellAt(event));
                repaint();
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            viewport.scroll(event);
            repaint();
        }

        private @Nullable Cell cellAt(MouseEvent event) {
            return viewport.cellAt(event.getPoint()).orElse(null);
        }
    }
}
