package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.sound.Speaker;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** Shows a session in a resizable window. */
public final class DigWindow {
    private static final int FRAME_MILLIS = 15;
    private static final int USUAL_HEIGHT = 810;

    private DigWindow() {}

    /** Returns whether there is a display to open a window on. */
    public static boolean canOpen() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError noDisplay) {
            return false;
        }
    }

    /** Opens the window, and returns once it has been closed. */
    public static void show(Session session) {
        open(session).join();
    }

    /** Opens the window and returns, to any thread but Swing's. The future ends when the window has closed. */
    public static CompletableFuture<Void> open(Session session) {
        if (!canOpen()) {
            throw new SubsoilException("there is no display to open a window on; \"dig run\" plays without one");
        }
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Speaker speaker = Speaker.open();
        CompletableFuture.runAsync(
                        () -> open(session, new Screen(session, speaker), closed), SwingUtilities::invokeLater)
                .join();
        return closed.whenComplete((nothing, failure) -> speaker.close());
    }

    private static void open(Session session, Screen screen, CompletableFuture<Void> closed) {
        JFrame frame = new JFrame(session.caption().title() + " - Subsoil");
        Timer timer = new Timer(FRAME_MILLIS, tick -> screen.nextFrame());
        // A failure must close the window, and not repeat itself in every frame.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            timer.stop();
            frame.dispose();
            closed.completeExceptionally(failure);
        });
        frame.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    frame.dispose();
                }
                screen.press(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                screen.release(event.getKeyCode());
            }
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowDeactivated(WindowEvent event) {
                screen.loseFocus();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
                Thread.currentThread().setUncaughtExceptionHandler(null);
                closed.complete(null);
            }
        });
        int room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().height - 60;
        screen.setPreferredSize(Renderer.sizeFor(Math.min(USUAL_HEIGHT, room)));
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.setMinimumSize(new Dimension(360, 320));
        frame.add(screen);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setBackground(Color.BLACK);
        screen.prepare();
        frame.setVisible(true);
        timer.start();
    }
}
