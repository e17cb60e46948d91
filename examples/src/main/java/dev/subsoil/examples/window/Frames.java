package dev.subsoil.examples.window;

import dev.subsoil.core.SubsoilException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Opens a window from any thread. */
public final class Frames {
    private Frames() {}

    /** Returns whether there is a display to open a window on. */
    public static boolean canOpen() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError noDisplay) {
            return false;
        }
    }

    /**
     * Shows some content, which is made on Swing's thread, and runs an action there once the window has closed.
     *
     * @throws SubsoilException if there is no display
     */
    public static void open(String title, Function<JFrame, JComponent> content, Runnable onClosed) {
        open(title, content, () -> true, onClosed);
    }

    /** Shows some content in a window that asks before it closes. */
    public static void open(
            String title, Function<JFrame, JComponent> content, BooleanSupplier mayClose, Runnable onClosed) {
        if (!canOpen()) {
            throw new SubsoilException(
                    "there is no display to open a window on; \"dig run\" and the mines commands work without one");
        }
        onSwingThread(() -> show(title, content, mayClose, onClosed));
    }

    /** Does what the window's close button does. */
    public static void close(Window window) {
        window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
    }

    /** Waits for a task to run on Swing's thread, and throws what it throws. */
    public static void onSwingThread(Runnable task) {
        if (SwingUtilities.isEventDispatchThread()) {
            task.run();
            return;
        }
        try {
            CompletableFuture.runAsync(task, SwingUtilities::invokeLater).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private static void show(
            String title, Function<JFrame, JComponent> content, BooleanSupplier mayClose, Runnable onClosed) {
        JFrame frame = new JFrame(title);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                if (mayClose.getAsBoolean()) {
                    frame.dispose();
                }
            }

            @Override
            public void windowClosed(WindowEvent event) {
                frame.removeWindowListener(this);
                onClosed.run();
            }
        });
        frame.setContentPane(content.apply(frame));
        frame.setBackground(frame.getContentPane().getBackground()); // Or it flashes white before it is painted.
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        frame.getContentPane().requestFocusInWindow();
    }
}
