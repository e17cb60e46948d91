package dev.subsoil.examples.keeping;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.window.Frames;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.Timer;

/** A window that is open, whose game is kept however the window or the program ends. */
public final class Sitting {
    /** The most play that a kill, a power cut or a lost display can cost. */
    private static final int CHECKPOINT_MILLIS = 5000;

    private final CompletableFuture<?> closed;
    private final Optional<Keeper> keeper;
    private Runnable lastAct = () -> {};
    private boolean ended;

    public Sitting(CompletableFuture<?> closed, Optional<Keeper> keeper) {
        this.closed = closed;
        this.keeper = keeper;
    }

    /** Opens a window by a function that takes what to run when it closes. */
    public static Sitting of(Consumer<Runnable> open, Optional<Keeper> keeper) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        open.accept(() -> closed.complete(null));
        return new Sitting(closed, keeper);
    }

    /** Sets what runs on Swing's thread at the end, before the game is stored. */
    public Sitting endingWith(Runnable action) {
        lastAct = action;
        return this;
    }

    /**
     * Waits until the window has closed, and stores its game. A signal that ends the JVM does the same.
     *
     * @param ending runs once on Swing's thread, after the game is stored
     */
    public void await(Consumer<Tidings> ending) {
        Timer checkpoints = new Timer(CHECKPOINT_MILLIS, tick -> keeper.ifPresent(Keeper::checkpoint));
        Runnable end = () -> Frames.onSwingThread(() -> {
            checkpoints.stop();
            if (!ended) {
                ended = true;
                lastAct.run();
                ending.accept(keeper.map(Keeper::store).orElseGet(Tidings::new));
            }
        });
        Thread onSignal = new Thread(end);
        Runtime.getRuntime().addShutdownHook(onSignal);
        checkpoints.start();
        try {
            closed.join();
        } finally {
            end.run();
            forget(onSignal);
        }
    }

    /**
     * Waits as a command does, which then tells the player everything.
     *
     * @param ending writes the command's own files
     * @throws SubsoilException if something could not be written
     */
    public void finish(Consumer<String> lines, Consumer<Tidings> ending) {
        AtomicBoolean failed = new AtomicBoolean();
        await(tidings -> {
            tidings.attempt(() -> ending.accept(tidings));
            tidings.tell(lines);
            failed.set(!tidings.problems().isEmpty());
        });
        if (failed.get()) {
            throw new SubsoilException("some of this sitting could not be stored");
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The hook is running, and finds nothing left to do.
        }
    }
}
