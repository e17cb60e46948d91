package dev.subsoil.examples.menu;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.rules.ClassPathRules;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** Reads records and paints previews away from Swing's thread, and keeps them. Only that thread may call it. */
final class Pages {
    private record Page(MenuGame game, Setup setup) {}

    private final Executor worker = Executors.newWorkStealingPool(2);
    private final Map<Page, CompletableFuture<Records>> records = new HashMap<>();
    private final Map<MenuGame, CompletableFuture<Picture>> ordered = new HashMap<>();
    private final Map<MenuGame, Picture> previews = new HashMap<>();
    private final Map<MenuGame, String> unplayable = new ConcurrentHashMap<>();
    private final Runnable onArrival;

    /** Takes what to run on Swing's thread whenever something that was asked for has become ready. */
    Pages(Runnable onArrival) {
        this.onArrival = onArrival;
    }

    Optional<Records> records(MenuGame game, Setup setup) {
        CompletableFuture<Records> read =
                records.computeIfAbsent(new Page(game, setup), page -> order(() -> game.records(setup)));
        return read.isDone() ? Optional.of(read.join()) : Optional.empty();
    }

    /** Returns the newest preview. While a window is being resized it may be of another size. */
    Optional<Picture> preview(MenuGame game, Dimension size) {
        CompletableFuture<Picture> last = ordered.get(game);
        if (last != null && last.isDone()) {
            previews.put(game, last.join());
        }
        Picture newest = previews.get(game);
        boolean fits = newest != null && newest.width() == size.width && newest.height() == size.height;
        if (!fits && (last == null || last.isDone())) {
            ordered.put(game, order(() -> paint(game, size)));
        }
        return Optional.ofNullable(newest);
    }

    /** Returns why a game's preview could not be painted, which is why it cannot be played either. */
    Optional<String> faultOf(MenuGame game) {
        return Optional.ofNullable(unplayable.get(game));
    }

    void awaitPreviews() {
        ordered.values().forEach(CompletableFuture::join);
    }

    void forgetRecords() {
        records.clear();
    }

    private Picture paint(MenuGame game, Dimension size) {
        Picture picture = new Picture(size.width, size.height);
        try {
            game.drawPreview(picture);
        } catch (SubsoilException fault) {
            unplayable.put(game, ClassPathRules.explain(fault));
        }
        return picture;
    }

    private <T> CompletableFuture<T> order(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, worker);
        CompletableFuture<T> unused = result.whenComplete((value, failure) -> SwingUtilities.invokeLater(onArrival));
        return result;
    }
}
