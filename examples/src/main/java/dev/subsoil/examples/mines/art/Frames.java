package dev.subsoil.examples.mines.art;

import dev.subsoil.core.SubsoilException;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Opens a window from any thread. */
public final class Frames {
    private Frames() {}

    /** Shows some content, which is made on Swing's thread, and runs an action there once the window has closed. */
    public static void open(String title, Function<JFrame, JComponent> content, Runnable onClosed) {
        try {
            onSwingThread(() -> show(title, content, onClosed));
        } catch (AWTError | UnsatisfiedLinkError | HeadlessException noDisplay) {
            throw noDisplay(noDisplay);
        }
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

    private static void show(String title, Function<JFrame, JComponent> content, Runnable onClosed) {
        JFrame frame = new JFrame(title);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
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

    private static SubsoilException noDisplay(Throwable cause) {
        return new SubsoilException(
                "there is no display to open a window on; the mines commands work without one", cause);
    }
}
