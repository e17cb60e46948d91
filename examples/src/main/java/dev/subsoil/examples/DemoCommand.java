package dev.subsoil.examples;

import dev.subsoil.examples.dig.Tour;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.menu.Menu;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The first thing to run: the menu of games, or a tour in the terminal. */
@Command(name = "demo", description = "Opens the menu of games. Without a display, gives a tour in the terminal.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class DemoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--text", description = "Gives the tour even when there is a display.")
    private boolean text;

    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            description = "Keeps saves and scores here, and not in your user data folder.")
    private @Nullable Path data;

    @Override
    public Integer call() throws InterruptedException {
        if (text || !DigWindow.canOpen()) {
            return Tour.give(spec.commandLine().getOut()) ? 0 : 1;
        }
        Menu.show(data, spec.commandLine().getErr());
        return 0;
    }
}
