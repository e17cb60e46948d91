package dev.subsoil.examples.dig;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where play begins: in a new game, in a save, or in a save that is carried into another game. */
final class StartOptions {
    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(names = "--load", paramLabel = "SAVE", description = "Carries on from a save, under the config in it.")
    private @Nullable Path load;

    @Option(names = "--upgrade", description = "Carries the save of --load into GAME, in place of its own config.")
    private boolean upgrade;

    @Option(names = "--other-name", description = "Lets --upgrade carry a save into a game of another name.")
    private boolean otherName;

    GameOptions options() {
        return options;
    }

    /** Returns the game to play, with its recording. An upgrade says how it went, as does a recording of no use. */
    Resumed<DigCombat, DigInput, DigSnapshot> game(String name, Consumer<String> note) {
        if (!upgrade) {
            return options.start(name, load, note);
        }
        DigCombat upgraded = options.upgrade(name, load, otherName, note);
        return new Resumed<>(upgraded, Recorder.start(upgraded));
    }

    /** Returns the save whose game goes on as it was, and so with its recording. */
    Optional<Path> resumed() {
        return Optional.ofNullable(upgrade ? null : load);
    }

    /** Returns a guard that knows of the save, which only a save may replace. */
    FileGuard guard() {
        return new FileGuard().carriesOn("--load", load, FileKind.DIG_SAVE);
    }
}
