package dev.subsoil.examples;

import dev.subsoil.examples.mines.PlayMinefieldCommand;
import dev.subsoil.examples.mines.PlayMinesweeperCommand;
import picocli.CommandLine.Command;

/** Opens a game in a window. */
@Command(
        name = "play",
        description = "Opens a game in a window.",
        subcommands = {PlayMinesweeperCommand.class, PlayMinefieldCommand.class})
final class PlayCommand {}
