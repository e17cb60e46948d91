package dev.subsoil.examples.mines.commands;

import dev.subsoil.examples.Main;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command printed, and its exit status. */
record Run(int status, String out, String err) {
    static Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Run(status, out.toString().replace("\r", ""), err.toString());
    }
}
