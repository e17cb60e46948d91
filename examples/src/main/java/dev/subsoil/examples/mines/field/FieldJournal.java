package dev.subsoil.examples.mines.field;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Keeper;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.window.Frames;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The save of a {@link MinefieldGame}. The kit has no snapshot, but a seed and the clicks since give the same field. */
public final class FieldJournal implements Keeper.Game {
    private static final String FORMAT = "subsoil-minefield-save";
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private record Stored(String format, int version, long seed, int oneIn, List<KitScreen.Click> clicks) {}

    private final long seed;
    private final int oneIn;
    private final List<KitScreen.Click> clicks = new CopyOnWriteArrayList<>();
    private volatile boolean begun;
    private volatile boolean inPlay = true;
    private Runnable beforeNewField = () -> {};

    /** Begins a game in which each tile's chance of a mine is one in {@code oneIn}. */
    public FieldJournal(long seed, int oneIn) {
        this.seed = seed;
        this.oneIn = oneIn;
    }

    /** Returns the saves within the player's data folder. */
    public static Saves savesIn(Folder data) {
        return new Saves(data.within("minefield"), List.of());
    }

    public static FieldJournal read(Path file) {
        String refusal = file + " is damaged, or is not a save of the mine field that this release reads";
        try {
            Stored stored = JSON.readValue(SaveFiles.read(file), Stored.class);
            if (stored == null
                    || !stored.format().equals(FORMAT)
                    || stored.version() != VERSION
                    || stored.oneIn() < 1
                    || !stored.clicks().stream().allMatch(click -> click != null && MinefieldGame.takes(click))) {
                throw new SubsoilException(refusal);
            }
            FieldJournal journal = new FieldJournal(stored.seed(), stored.oneIn());
            journal.clicks.addAll(stored.clicks());
            return journal;
        } catch (JsonProcessingException damaged) {
            throw new SubsoilException(refusal, damaged);
        }
    }

    /** Opens the game's window, and keeps each begun field among some saves. */
    public Sitting sit(Saves saves, @Nullable Path cameFrom) {
        Keeper keeper = new Keeper(saves, this);
        keeper.turnTo(cameFrom);
        beforeNewField = () -> Frames.onSwingThread(() -> {
            keeper.store();
            begun = false;
            keeper.turnTo(null);
        });
        return Sitting.of(onClosed -> MinefieldGame.open(this, onClosed), Optional.of(keeper));
    }

    public int oneIn() {
        return oneIn;
    }

    public List<KitScreen.Click> clicks() {
        return List.copyOf(clicks);
    }

    long seed() {
        return seed;
    }

    void beforeNewField() {
        beforeNewField.run();
    }

    /** Notes a click that has been played, and whether the field can still be won. */
    void add(KitScreen.Click click, boolean goesOn) {
        clicks.add(click);
        begun |= click.button() > 0;
        inPlay = goesOn;
    }

    @Override
    public long moment() {
        return clicks.size();
    }

    @Override
    public boolean isBegun() {
        return begun && inPlay;
    }

    @Override
    public boolean canGoOn() {
        return inPlay;
    }

    @Override
    public Supplier<String> save() {
        Stored stored = new Stored(FORMAT, VERSION, seed, oneIn, clicks());
        return () -> JSON.valueToTree(stored) + "\n";
    }
}
