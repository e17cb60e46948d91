package dev.subsoil.examples.dig.window;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.keeping.Keeper;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game in a dig window, with its recording. Whatever puts another game in its place stores this one first. */
public final class KeptGame implements Keeper.Game {
    private final DigShelf shelf;
    private final Keeper keeper;
    private DigCombat game;
    private Recorder<DigInput, DigSnapshot> recorder;
    private @Nullable Path namedQuickSave;
    private boolean touched;

    /** Takes a game, and the save that it was loaded from, if any. */
    public KeptGame(DigShelf shelf, Resumed<DigCombat, DigInput, DigSnapshot> start, @Nullable Path cameFrom) {
        this.shelf = shelf;
        this.game = start.game();
        this.recorder = start.recorder();
        this.keeper = new Keeper(shelf.saves(), this);
        keeper.turnTo(cameFrom);
    }

    /** Loads a save with the rules on the class path. */
    public static Resumed<DigCombat, DigInput, DigSnapshot> load(Path save, Consumer<String> warning) {
        return Recordings.DIG.load(save, snapshot -> DigCombat.from(snapshot, ClassPathRules.all()), warning);
    }

    /** Gives F5 and F9 another file than the shelf's. */
    public void quickSaveTo(Path file) {
        namedQuickSave = file;
    }

    public DigCombat game() {
        return game;
    }

    public Recorder<DigInput, DigSnapshot> recorder() {
        return recorder;
    }

    public Keeper keeper() {
        return keeper;
    }

    String title() {
        return game.config().name().orElse(shelf.title());
    }

    /** Notes that somebody has played. A game that was only looked at is not worth a save. */
    void touch() {
        touched = true;
    }

    void quickSave() {
        SaveFiles.write(Objects.requireNonNullElse(namedQuickSave, shelf.saves().quickSave()), save().get());
    }

    /** Returns whether the quick save took this game's place. It may be of another difficulty or seed. */
    boolean quickLoad(Consumer<String> warning) {
        Path file = Objects.requireNonNullElse(namedQuickSave, shelf.saves().quickLoad());
        Resumed<DigCombat, DigInput, DigSnapshot> loaded = load(file, warning);
        if (!keeper.mayLetGo(warning)) {
            return false;
        }
        try {
            // To go back within the game in play is to rewind it, and its marks stay.
            recorder = Recorder.resume(loaded.game(), recorder.replay());
            loaded.recorder().close();
        } catch (InvalidDataException anotherGame) {
            recorder = loaded.recorder();
        }
        turnTo(loaded.game());
        return true;
    }

    /** Returns whether a new game of the same config took this one's place. */
    boolean restart(Consumer<String> warning) {
        if (!keeper.mayLetGo(warning)) {
            return false;
        }
        DigCombat next = game.copy();
        next.reset();
        recorder = Recorder.start(next);
        turnTo(next);
        return true;
    }

    /** Goes on in an upgrade of this game, which takes over its save. The recording starts afresh. */
    void carryOn(DigCombat upgraded) {
        recorder.close();
        game = upgraded;
        recorder = Recorder.start(game);
    }

    @Override
    public long moment() {
        return game.checksum();
    }

    @Override
    public boolean isBegun() {
        return touched;
    }

    @Override
    public boolean canGoOn() {
        return game.status() != DigStatus.GAME_OVER || game.state().continuesLeft() > 0;
    }

    @Override
    public Supplier<String> save() {
        SavedGame<DigInput, DigSnapshot> save = recorder.save();
        return () -> DigJson.write(save);
    }

    @Override
    public void settle(Tidings tidings) {
        markQuickSave();
        if (game.status() == DigStatus.GAME_OVER) {
            table().map(table -> table.offer(recorder.replay()))
                    .or(() -> game.state().winner().map(seat -> "Player " + (seat + 1) + " won."))
                    .ifPresent(tidings.news()::add);
        }
    }

    Optional<ScoreTable<DigInput, DigSnapshot>> table() {
        return shelf.table(
                game.config().difficulty(), game.seatCount(), game.config().versus());
    }

    private void turnTo(DigCombat next) {
        game = next;
        touched = false;
        keeper.turnTo(null);
    }

    /** Once a game has lost a life since its quick save, to load that in any later sitting is to rewind. */
    private void markQuickSave() {
        Path file = shelf.saves().quickSave();
        try {
            DigCombat then = load(file, ignored -> {}).game();
            if (then.stepCount() > 0 && then.lives() > game.lives()) {
                SaveFiles.write(
                        file,
                        DigJson.write(Recorder.resume(then, recorder.replay()).save()));
            }
        } catch (SubsoilException noneOfThisGame) {
            // There is no quick save, or it is another game's.
        }
    }
}
