package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.viewer.Footage;
import dev.subsoil.examples.mines.viewer.FootagePanel;
import dev.subsoil.examples.window.Frames;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Shows a replay in a window. */
@Command(
        name = "view",
        sortOptions = false,
        description = "Plays a replay in a window, with the pointer, seeking and the odds.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
public final class ViewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "REPLAY", description = "A replay in any format that mines verify reads.")
    private Path file;

    @Mixin
    private final Theme theme = new Theme();

    ViewCommand() {}

    /** Opens a replay in the usual colours, and runs an action once its window has closed. */
    public static void open(Replay<MinesInput, MinesSnapshot> replay, Runnable onClosed) {
        open("Replay", Footage.of(replay), new Theme(), onClosed);
    }

    private static void open(String title, Footage footage, Theme theme, Runnable onClosed) {
        Frames.open(title, frame -> new FootagePanel(footage, theme, frame::dispose), onClosed);
    }

    private static Footage footage(Path file) {
        MinesFile content = InputFiles.read(file);
        if (content instanceof MouseReplay replay) {
            return Footage.of(replay);
        } else if (content instanceof MinesFile.OfReplay recording) {
            return Footage.of(recording.replay());
        }
        throw InputFiles.wrongKind(file, content, "a replay");
    }

    @Override
    public Integer call() throws InterruptedException {
        theme.check();
        CountDownLatch closed = new CountDownLatch(1);
        open("Replay of " + file, footage(file), theme, closed::countDown);
        closed.await();
        return 0;
    }
}
