package dev.subsoil.examples;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.dig.DigTools;
import dev.subsoil.examples.dig.HostCommand;
import dev.subsoil.examples.dig.JoinCommand;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.menu.Menu;
import dev.subsoil.examples.mines.commands.MinesCommand;
import dev.subsoil.examples.page.ServeCommand;
import dev.subsoil.examples.rules.ClassPathRules;
import dev.subsoil.examples.rules.RulePath;
import dev.subsoil.examples.window.Frames;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point of {@code subsoil.jar}. */
@Command(
        name = "subsoil",
        description = "Plays, runs and checks the Subsoil games. With no command, opens the menu of games.",
        mixinStandardHelpOptions = true,
        version = "Subsoil 2.0.0",
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            PlayCommand.class,
            HostCommand.class,
            JoinCommand.class,
            ServeCommand.class,
            DigTools.class,
            MinesCommand.class
        })
@SuppressWarnings("NullAway.Init") // Picocli fills in the field.
public final class Main implements Callable<Integer> {
    private static final int BAD_INPUT = 2;

    @Spec
    private CommandSpec spec;

    private Main() {}

    @Override
    public Integer call() throws InterruptedException {
        if (!Frames.canOpen()) {
            throw new ParameterException(spec.commandLine(), "Missing required subcommand");
        }
        Menu.show(new DataFolder(), spec.commandLine().getErr());
        return 0;
    }

    public static void main(String[] args) {
        // JSON and CSV are UTF-8, whatever the locale says.
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int status = commandLine().setOut(out).setErr(err).execute(args);
        out.flush();
        err.flush();
        System.exit(status);
    }

    /** Returns the command line, on which bad input is a message and status 2, never a stack trace. */
    public static CommandLine commandLine() {
        return withRulePath(new CommandLine(new Main()))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(parsed -> {
                    PlayCommand.refuseStrayArguments(parsed);
                    RulePath.apply(parsed);
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof SubsoilException refusal)) {
                        throw failure;
                    }
                    command.getErr().println(ClassPathRules.explain(refusal));
                    return BAD_INPUT;
                });
    }

    /** Every command but minesweeper's and the page's can come to a dig game, and so takes a host's rules. */
    private static CommandLine withRulePath(CommandLine command) {
        if (!command.getCommandName().matches("mine.*|serve")) {
            command.addMixin("rulePath", new RulePath())
                    .getSubcommands()
                    .values()
                    .forEach(Main::withRulePath);
        }
        return command;
    }
}
