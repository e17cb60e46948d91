package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.examples.console.ProgressBars;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.bot.RoundTrial;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures how hard a game is, by how often the bot dies in it. */
@Command(
        name = "trial",
        description = "Lets the bot play every round, and prints its deaths a round at each difficulty.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class TrialCommand implements Runnable {
    private static final int LONGEST_REACTION_MILLIS = 2000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = Games.DESCRIPTION)
    private String name;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            defaultValue = "3",
            description = "Plays each round with seeds 1 to N. The default is 3.")
    private int seeds;

    @Option(names = "--difficulty", paramLabel = "D", description = "Only easy, normal or arcade.")
    private @Nullable DigDifficulty only;

    @Option(
            names = "--reaction",
            paramLabel = "MS",
            description = "Delays the bot's reactions, and hides the future from it. A person takes about 250.")
    private @Nullable Integer reactionMillis;

    @Option(names = "--quiet", description = "Shows no progress bar.")
    private boolean quiet;

    @Override
    public void run() {
        if (seeds < 1) {
            throw new SubsoilException("--seeds: " + seeds + " is too small; it must be 1 or more");
        } else if (reactionMillis != null && (reactionMillis < 0 || reactionMillis > LONGEST_REACTION_MILLIS)) {
            throw new SubsoilException(
                    "--reaction: " + reactionMillis + " is out of range; it must be 0 to " + LONGEST_REACTION_MILLIS);
        }
        DigCombatConfig config = Games.config(name);
        List<DigDifficulty> difficulties = only == null ? List.of(DigDifficulty.values()) : List.of(only);
        StringJoiner table = new StringJoiner(System.lineSeparator())
                .add("difficulty    cleared  deaths a round  seconds a round  deaths by round");
        long rounds = (long) difficulties.size() * config.rounds().size() * seeds;
        PrintWriter progress = quiet
                ? new PrintWriter(Writer.nullWriter())
                : spec.commandLine().getErr();
        try (ProgressBar bar = ProgressBars.open(progress, "rounds", rounds)) {
            for (DigDifficulty difficulty : difficulties) {
                table.add(
                        row(config.withDifficulty(difficulty), difficulty.name().toLowerCase(Locale.ROOT), bar));
            }
        }
        spec.commandLine().getOut().println(table);
    }

    private String row(DigCombatConfig config, String label, ProgressBar bar) {
        List<RoundTrial> trials = new ArrayList<>();
        StringJoiner byRound = new StringJoiner(" ");
        for (int round = 1; round <= config.rounds().size(); round++) {
            int deaths = 0;
            for (int seed = 1; seed <= seeds; seed++) {
                Bot bot = reactionMillis == null ? Bot.perfect() : Bot.human(Math.round(reactionMillis * 0.06f), seed);
                RoundTrial trial = RoundTrial.play(config.withSeed(seed), round, bot);
                trials.add(trial);
                bar.step();
                deaths += trial.deaths();
            }
            byRound.add(Integer.toString(deaths));
        }
        double mean = trials.stream().mapToInt(RoundTrial::deaths).average().orElseThrow();
        double squares = trials.stream()
                .mapToDouble(trial -> Math.pow(trial.deaths() - mean, 2))
                .sum();
        double standardError = Math.sqrt(squares / Math.max(1, trials.size() - 1) / trials.size());
        return String.format(
                Locale.ROOT,
                "%-10s %10s %7.2f +- %.2f %16.1f  %s",
                label,
                trials.stream().filter(RoundTrial::cleared).count() + "/" + trials.size(),
                mean,
                standardError,
                trials.stream().mapToLong(RoundTrial::steps).average().orElseThrow() / DigCombat.STEPS_PER_SECOND,
                byRound);
    }
}
