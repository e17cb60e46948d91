package dev.subsoil.examples;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.dig.PlayOptions;
import dev.subsoil.examples.mines.commands.PlayMinefieldCommand;
import dev.subsoil.examples.mines.commands.PlayMinesweeperCommand;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;

/** Opens a game in a window: a dig game by its argument, a minesweeper by a subcommand. */
@Command(
        name = "play",
        description = "Opens a game in a window.",
        subcommands = {PlayMinesweeperCommand.class, PlayMinefieldCommand.class})
final class PlayCommand implements Runnable {
    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "saltglow, rootbound, deep-mine, dig-dug, mr-do or a config file.")
    private @Nullable String game;

    @Mixin
    private final PlayOptions options = new PlayOptions();

    /** In {@code play --seed 3 minesweeper} the seed would go to a dig game that never opens, without a word. */
    static void refuseStrayArguments(ParseResult top) {
        ParseResult play = top.subcommand();
        if (play != null
                && play.commandSpec().userObject() instanceof PlayCommand
                && play.hasSubcommand()
                && !play.matchedArgs().isEmpty()
                && !play.isUsageHelpRequested()) {
            String name = play.subcommand().commandSpec().name();
            throw new ParameterException(
                    play.commandSpec().commandLine(),
                    name + " must come straight after play, and its options after it");
        }
    }

    @Override
    public void run() {
        if (game == null) {
            throw new SubsoilException(
                    "name a game: saltglow, rootbound, deep-mine, dig-dug, mr-do, minesweeper, minefield or a config file");
        }
        options.play(game);
    }
}
