package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.mines.field.FieldJournal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens the construction kit's game, and waits until it has closed. */
@Command(
        name = "minefield",
        description = "Plays a game built from the construction kit, with a mine editor. Escape saves and leaves.")
public final class PlayMinefieldCommand implements Runnable {
    @Option(names = "--seed", paramLabel = "N", description = "Decides where the mines go (default: a fresh one).")
    private long seed = System.nanoTime();

    @Option(
            names = "--one-in",
            paramLabel = "N",
            description = "Each tile's chance of a mine is one in N (default: 7).")
    private int oneIn = 7;

    @Option(names = "--load", paramLabel = "FILE", description = "Carries on from a save, with its seed and its mines.")
    private @Nullable Path load;

    @Mixin
    private final DataFolder data = new DataFolder();

    @Override
    public void run() {
        if (oneIn < 1) {
            throw new SubsoilException("--one-in " + oneIn + " is too small; it must be 1 or more");
        }
        FieldJournal journal = load == null ? new FieldJournal(seed, oneIn) : FieldJournal.read(load);
        journal.sit(FieldJournal.savesIn(data.folder()), load).finish(System.err::println, tidings -> {});
    }
}
