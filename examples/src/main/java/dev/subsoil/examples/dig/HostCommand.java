package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.examples.net.Connection;
import dev.subsoil.examples.rules.ClassPathRules;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Opens a match for others to join. */
@Command(
        name = "host",
        description = "Opens a match over the network, plays its first seat and relays the others.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
public final class HostCommand implements Runnable {
    private static final int LAST_PORT = 0xFFFF;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "GAME",
            description = Games.DESCRIPTION + " It has two seats, unless it or --players says otherwise.")
    private String name;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "7400",
            description = "The port to listen on, or 0 for any. The default is 7400.")
    private int port;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address to listen on. The default admits only this machine, and 0.0.0.0 admits any.")
    private String address;

    @Option(
            names = "--code",
            paramLabel = "WORD",
            description = "What a guest must know. Without it one is made up and printed.")
    private String code = Connection.newCode();

    @Option(names = "--seconds", paramLabel = "S", description = "Ends the match for all after this much game time.")
    private @Nullable Double seconds;

    @Mixin
    private final MatchRun match = new MatchRun();

    @Override
    public void run() {
        if (port < 0 || port > LAST_PORT) {
            throw new SubsoilException("--port: " + port + " is out of range; it must be 0 to " + LAST_PORT);
        }
        int steps = seconds == null ? Replay.MAX_STEPS : RunCommand.steps(seconds);
        DigCombat game = DigCombat.createDigCombat(options.configOfMatch(name), ClassPathRules.all());
        match.play(
                delay -> {
                    Connection connection = Connection.host(
                            game, new InetSocketAddress(address, port), code, MatchOptions.defaults(), delay);
                    ((MatchHost<?>) connection.match()).endAt(steps);
                    return connection;
                },
                Games.title(name),
                this::invite);
    }

    private String invite(Connection connection) {
        String place = (address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address) + ":"
                + connection.port();
        String word = code.matches("[\\w-]+") ? code : "'" + code.replace("'", "'\\''") + "'";
        spec.commandLine().getErr().println("Guests join with: subsoil join ws://" + place + " --code " + word);
        return place + " " + code;
    }
}
