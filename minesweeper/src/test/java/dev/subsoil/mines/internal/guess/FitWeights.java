package dev.subsoil.mines.internal.guess;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits {@link Weights} by self-play, in two steps that docs/solver-tuning.md describes. Each is deterministic.
 *
 * <pre>
 * play WEIGHTS FIRST_SEED GAMES GAMES_FILE   plays with a Weights.java, or with "none", and writes the comparisons
 * fit WEIGHTS PASSES GAMES_FILE...           writes a Weights.java that is fitted to comparisons
 * </pre>
 */
public final class FitWeights {
    /** Narrow enough to be quick, with a cutoff low enough to offer poor rivals as well as good ones. */
    static final SearchLimits LIMITS = new SearchLimits(0.88, 7, 4, 200, 500_000);

    private static final String SOURCE = """
            package dev.subsoil.mines.internal.guess;

            /** The weights of the {@link Network} that judges guesses. The tests' FitWeights writes this file. */
            final class Weights {
                static final int[] FITTED = {
            %s
                };

                private Weights() {}
            }
            """;

    private FitWeights() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 5 && args[0].equals("play")) {
            int[] weights = args[1].equals("none") ? none() : parse(Files.readString(Path.of(args[1])));
            play(weights, Long.parseLong(args[2]), Integer.parseInt(args[3]), Path.of(args[4]));
        } else if (args.length > 3 && args[0].equals("fit")) {
            List<Path> files = Arrays.stream(args, 3, args.length).map(Path::of).toList();
            int[] weights = new Regression(examples(files)).fit(Integer.parseInt(args[2]));
            Files.writeString(Path.of(args[1]), source(weights));
        } else {
            throw new IllegalArgumentException(
                    "arguments: give play WEIGHTS FIRST_SEED GAMES GAMES_FILE, or fit WEIGHTS PASSES GAMES_FILE...");
        }
    }

    /** Returns weights that judge all outcomes alike, so that the safest cell that tells anything is guessed. */
    static int[] none() {
        return new int[(Features.COUNT + 2) * Network.UNITS];
    }

    private static void play(int[] weights, long firstSeed, int games, Path file) throws IOException {
        SelfPlay player = new SelfPlay(Network.of(weights), LIMITS);
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            for (long seed = firstSeed; seed < firstSeed + games; seed++) {
                player.compare(Setting.forFitting(seed), seed, comparison -> out.println(comparison.toLine()));
            }
            if (out.checkError()) {
                throw new IOException(file + " could not be written");
            }
        }
    }

    static List<Example> examples(List<Path> files) throws IOException {
        Example.Reader reader = new Example.Reader();
        List<Example> examples = new ArrayList<>();
        for (Path file : files) {
            try (Stream<String> lines = Files.lines(file)) {
                lines.map(line -> reader.read(Comparison.parse(line)))
                        .filter(example -> example.rivals().size() > 1)
                        .forEach(examples::add);
            }
        }
        return examples;
    }

    static String source(int[] weights) {
        List<String> rows = new ArrayList<>();
        for (int from = 0; from < weights.length; from += Network.UNITS / 2) {
            rows.add(Arrays.stream(weights, from, from + Network.UNITS / 2)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(", ", "        ", "")));
        }
        return SOURCE.formatted(String.join(",\n", rows));
    }

    static int[] parse(String source) {
        String numbers = source.substring(source.indexOf("= {") + 3, source.indexOf("};"));
        return Arrays.stream(numbers.split(",", -1))
                .mapToInt(word -> Integer.parseInt(word.strip()))
                .toArray();
    }
}
