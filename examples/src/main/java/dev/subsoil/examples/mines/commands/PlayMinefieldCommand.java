package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.mines.field.MinefieldGame;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Opens the construction kit's game, and waits until it has closed. */
@Command(
        name = "minefield",
        description = "Plays a game built from the construction kit, with a mine editor. Escape quits.")
public final class PlayMinefieldCommand implements Callable<Integer> {
    @Option(names = "--seed", paramLabel = "N", description = "Decides where the mines go (default: a fresh one).")
    private long seed = System.nanoTime();

    @Option(
            names = "--one-in",
            paramLabel = "N",
            description = "Each tile's chance of a mine is one in N (default: 7).")
    private int oneIn = 7;

    @Override
    public Integer call() throws InterruptedException {
        if (oneIn < 1) {
            throw new SubsoilException("--one-in " + oneIn + " is too small; it must be 1 or more");
        }
        CountDownLatch closed = new CountDownLatch(1);
        MinefieldGame.open(seed, oneIn, closed::countDown);
        closed.await();
        return 0;
    }
}
