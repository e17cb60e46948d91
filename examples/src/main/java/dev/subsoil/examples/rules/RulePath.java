package dev.subsoil.examples.rules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The option that brings a host's rules to a command. */
public final class RulePath {
    static final String OPTION = "--rule-path";

    @Option(
            names = OPTION,
            paramLabel = "PATH",
            description = "A jar, or a folder of classes, with rules of your own. Repeat it for what they need.")
    @SuppressWarnings("UnusedVariable") // Its values are read from the parsed line, wherever they stand in it.
    private List<Path> paths = new ArrayList<>();

    /** Makes the rules that a command line names those of {@link ClassPathRules}. */
    public static void apply(ParseResult line) {
        List<Path> all = new ArrayList<>();
        for (ParseResult command = line; command != null; command = command.subcommand()) {
            all.addAll(command.matchedOptionValue(OPTION, List.<Path>of()));
        }
        ClassPathRules.lookIn(all.stream().distinct().toList());
    }
}
