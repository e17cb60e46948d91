package dev.subsoil.examples.mines;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a command's findings, one to a line. */
record Report(PrintWriter out) {
    static Report of(CommandSpec command) {
        return new Report(command.commandLine().getOut());
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3) + " s";
    }

    void line(String label, Object value) {
        out.println(label + ": " + value);
    }

    void size(int width, int height, int mines) {
        line("size", width + " x " + height);
        line("mines", mines);
    }

    void ratio(String label, double amount, double per) {
        line(label, per == 0 ? "none" : String.format(Locale.ROOT, "%.3f", amount / per));
    }
}
