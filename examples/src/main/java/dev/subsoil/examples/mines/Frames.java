package dev.subsoil.examples.mines;

import dev.subsoil.core.SubsoilException;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Opens a window from a command's own thread. */
final class Frames {
    private Frames() {}

    /** Shows some content, which is made on Swing's thread, and runs an action once the window has closed. */
    static void open(String title, Function<JFrame, JComponent> content, Runnable onClosed)
            throws InterruptedException {
        try {
            SwingUtilities.invokeAndWait(() -> {
                JFrame frame = new JFrame(title);
                frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
                frame.addWindowListener(new WindowAdapter() {
                    @Override
                    public void windowClosed(WindowEvent event) {
                        onClosed.run();
                    }
                });
                frame.setContentPane(content.apply(frame));
                frame.pack();
                frame.setLocationRelativeTo(null);
                frame.setVisible(true);
                frame.getContentPane().requestFocusInWindow();
            });
        } catch (AWTError | UnsatisfiedLinkError noDisplay) {
            throw noDisplay(noDisplay);
        } catch (InvocationTargetException failure) {
            throw failure.getCause() instanceof HeadlessException
                    ? noDisplay(failure)
                    : new IllegalStateException(failure);
        }
    }

    private static SubsoilException noDisplay(Throwable cause) {
        return new SubsoilException(
                "there is no display to open a window on; the mines commands work without one", cause);
    }
}
