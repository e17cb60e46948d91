package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.examples.net.Connection;
import java.net.URI;
import java.net.URISyntaxException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes part in another machine's match. */
@Command(name = "join", description = "Joins a match that somebody hosts, who sends the game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the field.
public final class JoinCommand implements Runnable {
    @Parameters(paramLabel = "ADDRESS", description = "The host's address, such as ws://127.0.0.1:7400.")
    private String address;

    @Option(names = "--code", paramLabel = "WORD", description = "The code that the host gave you.")
    private String code = "";

    @Option(names = "--spectate", description = "Watches, and takes no seat.")
    private boolean spectate;

    @Mixin
    private final MatchRun match = new MatchRun();

    @Override
    public void run() {
        MatchOptions options = spectate ? MatchOptions.defaults().asSpectator() : MatchOptions.defaults();
        match.play(delay -> Connection.join(host(), code, options, delay), "Match", connection -> "");
    }

    private URI host() {
        try {
            return new URI(address.contains("://") ? address : "ws://" + address);
        } catch (URISyntaxException e) {
            throw new SubsoilException(
                    "\"" + address + "\" is not the address of a host, such as ws://127.0.0.1:7400", e);
        }
    }
}
