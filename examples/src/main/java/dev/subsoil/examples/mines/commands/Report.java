package dev.subsoil.examples.mines.commands;

import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a command's findings, one to a line. */
record Report(PrintWriter out) {
    static Report of(CommandSpec command) {
        return new Report(command.commandLine().getOut());
    }

    void line(String label, Object value) {
        out.println(label + ": " + value);
    }

    void ratio(String label, double amount, double per) {
        line(label, per == 0 ? "none" : String.format(Locale.ROOT, "%.3f", amount / per));
    }
}
