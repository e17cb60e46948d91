package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.examples.dig.check.GameCheck;
import dev.subsoil.examples.dig.window.GameProperties;
import dev.subsoil.examples.rules.ClassPathRules;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Tells a designer what is wrong with a game. */
@Command(
        name = "check",
        description = "Lists everything that is wrong with a game, such as a round that cannot be won.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class CheckCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = Games.DESCRIPTION)
    private String name;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Override
    public void run() {
        DigCombatConfig config = options.config(name);
        DigCombat game = DigCombat.createDigCombat(config, ClassPathRules.all());
        GameCheck check = new GameCheck(config);
        List<String> errors = check.errors();
        PrintWriter out = spec.commandLine().getOut();
        if (errors.isEmpty()) {
            out.println(name + " is valid. Rounds: " + config.rounds().size() + ". Kinds of enemy: "
                    + config.enemies().size() + ".");
        }
        check.notes().forEach(out::println);
        GameProperties.mistakes(game).forEach(note -> out.println("Note: " + note));
        if (!errors.isEmpty()) {
            throw new SubsoilException(errors.stream()
                    .map(error -> name + ": " + error)
                    .collect(Collectors.joining(System.lineSeparator())));
        }
    }
}
