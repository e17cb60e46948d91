package dev.subsoil.examples.menu;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A window that the menu has opened.
 *
 * @param closed ends when the window has closed
 * @param keep stores the game's save or its score, and returns what the player should be told of that
 */
record Sitting(CompletableFuture<?> closed, Supplier<Tidings> keep) {
    /** Opens a window that leaves nothing behind, by a function that takes what to run when it closes. */
    static Sitting unkept(Consumer<Runnable> open) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        open.accept(() -> closed.complete(null));
        return new Sitting(closed, Tidings::new);
    }
}
