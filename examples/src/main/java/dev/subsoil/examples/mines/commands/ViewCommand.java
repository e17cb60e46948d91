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
    @Parameters(paramLabel = "REPLAY", converter = InputFile.Name.class, description = InputFile.ANY_REPLAY)
    private InputFile file;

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

    private Footage footage() {
        MinesFile content = file.read();
        return content instanceof MouseReplay replay ? Footage.of(replay) : Footage.of(file.recording(content));
    }

    @Override
    public Integer call() throws InterruptedException {
        theme.check();
        CountDownLatch closed = new CountDownLatch(1);
        open("Replay of " + file, footage(), theme, closed::countDown);
        closed.await();
        return 0;
    }
}
