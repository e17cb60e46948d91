package dev.subsoil.examples.mines.commands;

import picocli.CommandLine.Command;

/** The minesweeper tools. */
@Command(
        name = "mines",
        description = "Measures, solves, generates, verifies and converts minesweeper boards and games.",
        subcommands = {
            StatsCommand.class,
            OddsCommand.class,
            GenerateCommand.class,
            SolveCommand.class,
            VerifyCommand.class,
            ConvertCommand.class,
            ViewCommand.class,
            ReviewCommand.class
        })
public final class MinesCommand {}
