package dev.subsoil.examples;

import dev.subsoil.examples.dig.Tour;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.menu.Menu;
import dev.subsoil.examples.window.Frames;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    private final DataFolder data = new DataFolder();

    @Override
    public Integer call() throws InterruptedException {
        if (text || !Frames.canOpen()) {
            return Tour.give(spec.commandLine().getOut()) ? 0 : 1;
        }
        Menu.show(data, spec.commandLine().getErr());
        return 0;
    }
}
