package dev.subsoil.examples.keeping;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sees that no begun game in a window is lost. Each has a save of its own, which is renewed as play goes on, and removed
 * once the game has ended and its score is stored. Only the window's thread may call it.
 */
public final class Keeper {
    /** Whichever game a window is showing now. */
    public interface Game {
        /** Returns a number that changes whenever the save would. */
        long moment();

        /** Returns whether there is play here that the game's start, or the save that it came from, does not hold. */
        boolean isBegun();

        /** Returns whether the player could come back and play on. */
        boolean canGoOn();

        /** Takes the game as it stands. Any thread may then ask for the text of its save. */
        Supplier<String> save();

        /** Stores what else the game leaves behind, such as its score, and adds the news of that. */
        default void settle(Tidings tidings) {}

        /** Tells where the game has been stored. */
        default void announce(Path save, Tidings tidings) {
            tidings.saves().add(save);
        }
    }

    private final Saves saves;
    private final Game game;
    private final Tidings tidings = new Tidings();
    private @Nullable Path slot;

    /** The moment that is in the slot, or will be once the write has ended. A failed write leaves none. */
    private CompletableFuture<Optional<Long>> stored = CompletableFuture.completedFuture(Optional.empty());

    private Optional<Long> settled = Optional.empty();
    private boolean warned;

    public Keeper(Saves saves, Game game) {
        this.saves = saves;
        this.game = game;
    }

    /** Hears that the window now shows another game: a new one, or that of a save. */
    public void turnTo(@Nullable Path save) {
        stored.join();
        slot = save != null && saves.isRenewed(save) ? save : null;
        stored = CompletableFuture.completedFuture(slot == null ? Optional.empty() : Optional.of(game.moment()));
        settled = Optional.empty();
        warned = false;
    }

    /** Renews the save on another thread, for an end that gives no warning. A failure shows when the game is left. */
    public void checkpoint() {
        if (stored.isDone() && isStale()) {
            Optional<Long> moment = Optional.of(game.moment());
            Path file = slot();
            Supplier<String> text = game.save();
            stored = CompletableFuture.runAsync(() -> SaveFiles.write(file, text.get()))
                    .handle((done, failure) -> moment.filter(written -> failure == null));
        }
    }

    /**
     * Stores the game before something replaces it, and returns whether that may go ahead. If the game cannot be stored,
     * the player is warned, and may then give it up by asking again.
     */
    public boolean mayLetGo(Consumer<String> warning) {
        try {
            keep();
        } catch (SubsoilException failure) {
            if (!warned) {
                warned = true;
                warning.accept(
                        "This game is not stored, as " + failure.getMessage() + ". Do that again to give it up.");
                return false;
            }
            tidings.problems().add(String.valueOf(failure.getMessage()));
        }
        return true;
    }

    /** Stores the game as it stands, and returns what there is to tell of the sitting so far. */
    public Tidings store() {
        tidings.attempt(this::keep);
        return tidings;
    }

    /** Hears that the game has been written to a file of the player's choice, and removes its own save of it. */
    public void handOver(Path file) {
        if (slot != null && !FileGuard.isSameFile(slot, file) && !FileGuard.isStream(file)) {
            retire();
        }
    }

    private void keep() {
        Optional<Long> moment = Optional.of(game.moment());
        try {
            if (!settled.equals(moment)) {
                game.settle(tidings);
                settled = moment;
            }
        } finally {
            // A game whose score could not be stored stays a save, so that it can be ranked later.
            if ((game.canGoOn() || !settled.equals(moment)) && isStale()) {
                SaveFiles.write(slot(), game.save().get());
                stored = CompletableFuture.completedFuture(moment);
            }
        }
        if (!game.canGoOn()) {
            retire();
        } else if (slot != null) {
            game.announce(slot, tidings);
        }
    }

    private boolean isStale() {
        return (slot != null || game.isBegun()) && !stored.join().equals(Optional.of(game.moment()));
    }

    private Path slot() {
        if (slot == null) {
            slot = saves.newSlot();
        }
        return slot;
    }

    private void retire() {
        stored.join();
        if (slot != null) {
            saves.retire(slot);
            tidings.saves().remove(slot);
            slot = null;
        }
    }
}
