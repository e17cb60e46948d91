package dev.subsoil.mines.internal.guess;

import static dev.subsoil.mines.internal.guess.SearchLimits.WIDE;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.guess.Candidates.Candidate;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the positions of {@link GuessQualityTest} to the file that its argument names. They are the first that expert
 * games meet, on seeds that no fit uses, and no value comes from the weights' own scores.
 */
public final class GuessPositions {
    /**
     * A position in which the weights decide.
     *
     * @param exact whether the values are those of perfect play, or else means of games played out
     * @param values the chance of a win after guessing each of some cells, named as {@code x,y}
     */
    record Entry(boolean exact, int mines, List<String> rows, Map<String, Double> values) {
        PlayerView view() {
            return PlayerView.parse(String.join("\n", rows), mines);
        }

        static String name(Cell cell) {
            return cell.x() + "," + cell.y();
        }
    }

    /** The limits of {@code HIGH}, but for the search of large endgames, which would hide a poor judge. */
    static final SearchLimits NO_ENDGAME = new SearchLimits(
            WIDE.cutoff(), WIDE.mostTried(), WIDE.untouchedTried(), WIDE.finalists(), 200, WIDE.searchBudget());

    private static final long FIRST_SEED = 3_000_000_000_000L;
    private static final int ENDGAMES = 300;
    private static final int MOST_ENDGAME_LAYOUTS = 2500;

    /** A share of the safest cell's safety. */
    private static final double LEAST_SAFETY_VALUED = 0.7;

    private static final int MIDDLE_GAMES = 120;
    private static final int BEST_PLAYED_OUT = 4;
    private static final int LAYOUTS_PLAYED_OUT = 400;

    private final Table.Pool tables = new Table.Pool(Judges.fitted());
    private final Table.Pool unfitted = new Table.Pool(new Judges(features -> 0, features -> 0));
    private final SelfPlay player = new SelfPlay(Judges.fitted(), SearchLimits.NARROW);
    private final Rng rng = Rng.seeded(1);
    private final List<Entry> endgames = new ArrayList<>();
    private final List<Entry> middleGames = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("arguments: give the file to write");
        }
        GuessPositions positions = new GuessPositions();
        for (long seed = FIRST_SEED - 2000; seed < FIRST_SEED; seed++) {
            // This teaches the player what guesses put at stake.
            positions.player.play(Setting.EXPERT, seed);
        }
        for (long seed = FIRST_SEED; positions.endgames.size() < ENDGAMES; seed++) {
            positions.collectFrom(seed);
        }
        ObjectMapper json = new ObjectMapper();
        StringBuilder lines = new StringBuilder();
        for (Entry entry : Stream.concat(positions.endgames.stream(), positions.middleGames.stream())
                .toList()) {
            lines.append(json.writeValueAsString(entry)).append('\n');
        }
        Files.writeString(Path.of(args[0]), lines);
    }

    private void collectFrom(long seed) {
        Table table = tables.deal(Setting.EXPERT, seed);
        for (int cell = table.firstCell(); !table.isMine(cell) && !table.open(cell); ) {
            cell = table.guess(NO_ENDGAME);
            if (table.guesser.method() != Guesser.Method.LOOKAHEAD) {
                continue;
            }
            if (table.odds.layouts() <= MOST_ENDGAME_LAYOUTS && table.position.undecidedCount() <= Long.SIZE) {
                addEndgame(table);
            } else if (middleGames.size() < MIDDLE_GAMES && table.outlook().frontier > 9) {
                // The first few corners are the same in most games, and would crowd out the rest.
                addMiddleGame(table, cell);
            }
        }
    }

    private void addEndgame(Table table) {
        double safest = table.safety(table.odds.safestCell(table.position));
        int[] cells = IntStream.range(0, table.position.frame().length())
                .filter(cell -> table.position.isUndecided(cell) && table.safety(cell) > LEAST_SAFETY_VALUED * safest)
                .toArray();
        ExactValues exact = new ExactValues(table.position);
        endgames.add(entry(
                true, table, cells, IntStream.of(cells).mapToDouble(exact::of).toArray()));
    }

    private void addMiddleGame(Table table, int chosen) {
        PlayerView view = table.view();
        IntStream plain = IntStream.of(
                chosen,
                table.odds.safestCell(table.position),
                unfitted.show(view).guess(SearchLimits.NARROW));
        IntStream best = table.guesser.lookahead().scored().stream()
                .limit(BEST_PLAYED_OUT)
                .mapToInt(Candidate::cell);
        int[] cells = IntStream.concat(plain, best).distinct().sorted().toArray();
        middleGames.add(entry(false, table, cells, player.playOut(view, cells, LAYOUTS_PLAYED_OUT, rng)));
    }

    private static Entry entry(boolean exact, Table table, int[] cells, double[] values) {
        Map<String, Double> byCell = new LinkedHashMap<>();
        for (int i = 0; i < cells.length; i++) {
            byCell.put(Entry.name(table.position.frame().cell(cells[i])), Math.round(values[i] * 1e4) / 1e4);
        }
        PlayerView view = table.view();
        return new Entry(exact, view.totalMines(), view.toString().lines().toList(), byCell);
    }
}
