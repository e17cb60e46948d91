package dev.subsoil.mines.internal.guess;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Fits {@link Weights} from nothing, by rounds of self-play, and writes the source file. It is deterministic: the same
 * arguments write the same file. They are the file, and then the games of each round.
 */
public final class FitWeights {
    /** Narrow enough to be quick, with a cutoff low enough to offer poor rivals as well as good ones. */
    static final SearchLimits LIMITS = new SearchLimits(0.85, 8, 6, 0, 200, 500_000);

    private static final int PASSES = 5;

    private static final String SOURCE = """
            package dev.subsoil.mines.internal.guess;

            /**
             * The weights of the {@link Network}s that judge guesses. Do not edit them: FitWeights, among the tests, writes this
             * file when it is given the rounds {@code %s}.
             */
            final class Weights {
                static final int[] ONE_MOVE = {
            %s
                };

                static final int[] TWO_MOVES = {
            %s
                };

                private Weights() {}
            }
            """;

    private final Example.Reader reader = new Example.Reader();
    private final List<Example> examples = new ArrayList<>();
    private long nextSeed;

    /** Until the first fit all outcomes are alike, so the safest cell that tells anything is guessed. */
    private Judge judge = features -> 0;

    public static void main(String[] args) throws IOException {
        if (args.length < 2) {
            throw new IllegalArgumentException("arguments: give the file to write, and the games of each round");
        }
        Path file = Path.of(args[0]);
        List<String> rounds = Arrays.asList(args).subList(1, args.length);
        FitWeights fitter = new FitWeights();
        int[] oneMove = {};
        for (int games : rounds.stream().map(Integer::parseInt).toList()) {
            oneMove = fitter.playRound(games);
            System.out.println(fitter.nextSeed + " games, " + fitter.examples.size() + " positions");
        }
        int[] twoMoves = new Regression(fitter.examples, Features.COUNT).fit(PASSES);
        Files.writeString(file, source(rounds, oneMove, twoMoves));
    }

    static String source(List<String> rounds, int[] oneMove, int[] twoMoves) {
        return SOURCE.formatted(String.join(" ", rounds), table(oneMove), table(twoMoves));
    }

    /** Plays more games with the latest weights, and returns one-move weights that are fitted to all games so far. */
    int[] playRound(int games) {
        SelfPlay player = new SelfPlay(new Judges(judge, judge), LIMITS);
        for (long end = nextSeed + games; nextSeed < end; nextSeed++) {
            player.compare(Setting.forFitting(nextSeed), nextSeed, comparison -> {
                Example example = reader.read(comparison);
                if (example.rivals().size() > 1) {
                    examples.add(example);
                }
            });
        }
        int[] weights = new Regression(examples, Features.ONE_MOVE_COUNT).fit(PASSES);
        judge = Network.of(weights);
        return weights;
    }

    private static String table(int[] weights) {
        List<String> rows = new ArrayList<>();
        for (int from = 0; from < weights.length; from += Network.UNITS / 2) {
            rows.add(Arrays.stream(weights, from, from + Network.UNITS / 2)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(", ", "        ", "")));
        }
        return String.join(",\n", rows);
    }
}
