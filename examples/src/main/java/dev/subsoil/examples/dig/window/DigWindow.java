package dev.subsoil.examples.dig.window;

import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.window.Frames;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;

/** Shows a session in a resizable window. */
public final class DigWindow {
    private static final int USUAL_HEIGHT = 810;

    private DigWindow() {}

    /** Opens the window, and returns once it has been closed. */
    public static void show(Session session) {
        open(session).join();
    }

    /** Opens the window and returns. The future ends when the window has closed. */
    public static CompletableFuture<Void> open(Session session) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Frames.open(
                session.caption().title() + " - Subsoil",
                frame -> screen(session, frame, closed),
                session::mayClose,
                () -> {
                    Thread.currentThread().setUncaughtExceptionHandler(null);
                    closed.complete(null);
                });
        return closed;
    }

    private static Screen screen(Session session, JFrame frame, CompletableFuture<Void> closed) {
        // A failure must close the window, and not repeat itself in every frame.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            frame.dispose();
            closed.completeExceptionally(failure);
        });
        frame.setMinimumSize(new Dimension(360, 320));
        int room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().height - 60;
        Screen screen = new Screen(session, () -> Frames.close(frame));
        screen.setPreferredSize(Renderer.sizeFor(Math.min(USUAL_HEIGHT, room)));
        return screen;
    }
}
