package dev.subsoil.examples.dig;

import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.ReplaySession;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The tools of the dig games. Those that take a few lines are its methods. */
@Command(
        name = "dig",
        description = "Runs, checks and verifies dig games.",
        subcommands = {CheckCommand.class, PreviewCommand.class, RunCommand.class, TrialCommand.class})
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
public final class DigTools {
    private static final int NOT_VERIFIED = 1;

    @Spec
    private CommandSpec spec;

    @Command(description = "Prints a game's whole config as JSON.")
    void config(
            @Parameters(paramLabel = "GAME", description = Games.DESCRIPTION) String game, @Mixin GameOptions options) {
        print(DigJson.write(options.config(game)).strip());
    }

    @Command(
            description =
                    "Checks a replay, or the recording in a save, against a config that you trust, and says whether"
                            + " its score ranks. The status is 1 if it does not verify.")
    int verify(
            @Parameters(paramLabel = "REPLAY", description = "A replay or a save.") Path file,
            @Option(names = "--config", required = true, paramLabel = "GAME", description = Games.DESCRIPTION)
                    String game,
            @Mixin GameOptions options) {
        DigCombat trusted = DigCombat.createDigCombat(options.config(game), ClassPathRules.all());
        Replay<DigInput, DigSnapshot> replay = Games.read(file, DigJson::readReplay);
        Ranking ranking = replay.rank(trusted);
        Verdict verdict = ranking.verdict();
        print((verdict.isVerified() ? "" : "not verified: ") + verdict.message());
        // A verdict keeps the trusted config's values from a stranger, but whoever runs this has that config.
        if (verdict.kind() == Verdict.Kind.DIFFERENT_START) {
            trusted.copyToVerify(replay.start(), Set.of())
                    .differenceFrom(replay.start())
                    .ifPresent(this::print);
        } else if (verdict.kind() == Verdict.Kind.OTHER_EDITION) {
            print("To check it under its own edition, add --rules " + verdict.edition() + ".");
        }
        boolean saidAlready = ranking.objections().contains(Objection.UNVERIFIED);
        print(saidAlready ? "not ranked: " + Objection.UNVERIFIED.sentence() : ranking.message());
        return verdict.isVerified() ? 0 : NOT_VERIFIED;
    }

    @Command(description = "Shows a replay in a window, with seeking.")
    void view(@Parameters(paramLabel = "REPLAY", description = "A replay or a save.") Path file) {
        DigWindow.show(new ReplaySession("Replay", Games.read(file, DigJson::readReplay)));
    }

    private void print(String text) {
        spec.commandLine().getOut().println(text);
    }
}
