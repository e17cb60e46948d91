package dev.subsoil.mines.internal.guess;

import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * Rival guesses in one position, each played out on the same mines. Cells are indices of the board's frame.
 *
 * @param path the guesses that led from the first cell to the position
 * @param stake the estimated chance of a win after a safe guess
 * @param cells the rivals, starting with the one that was played
 * @param values each one's luck-adjusted result
 */
@SuppressWarnings("ArrayRecordComponent") // There are millions, and none is compared.
record Comparison(long seed, int[] path, double stake, int[] cells, double[] values) {
    private static final double PRECISION = 1e5;

    static Comparison parse(String line) {
        String[] parts = line.split(";", -1);
        return new Comparison(
                Long.parseLong(parts[0]),
                ints(parts[1]),
                Integer.parseInt(parts[2]) / PRECISION,
                ints(parts[3]),
                Arrays.stream(ints(parts[4]))
                        .mapToDouble(value -> value / PRECISION)
                        .toArray());
    }

    String toLine() {
        int[] rounded = Arrays.stream(values)
                .mapToInt(value -> (int) Math.round(value * PRECISION))
                .toArray();
        return seed + ";" + words(path) + ";" + Math.round(stake * PRECISION) + ";" + words(cells) + ";"
                + words(rounded);
    }

    private static int[] ints(String words) {
        return words.isEmpty()
                ? new int[0]
                : Arrays.stream(words.split(" ", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray();
    }

    private static String words(int[] numbers) {
        return Arrays.stream(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }
}
