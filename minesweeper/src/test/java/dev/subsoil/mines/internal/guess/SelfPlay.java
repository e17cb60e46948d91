package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.guess.Candidates.Candidate;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Plays games and scores them with the luck taken out. A guess with a safety of 0.8 and a stake of 0.5 is docked 0.1
 * when it is safe and credited 0.4 when it is not. That averages zero whatever the stake, so the mean score is still the
 * win rate, but it varies far less than a count of wins. An endgame that was played perfectly scores its exact chance.
 */
final class SelfPlay {
    /** A game's luck-adjusted score, and whether it was really won. */
    record Result(double value, boolean won) {
        int wins() {
            return won ? 1 : 0;
        }
    }

    private static final int BEST_RIVALS = 3;
    private static final int RANDOM_RIVALS = 2;
    private static final int RANDOM_RIVALS_AMONG = 20;

    private final Table.Pool tables;
    private final SearchLimits limits;
    private final Prospects prospects = new Prospects();

    /** The scores of the positions met on this board, so that a line ends where it joins another. */
    private final Map<Long, Double> known = new HashMap<>();

    private final IntList path = new IntList();
    private Table table;
    private long seed;
    private Rng rng;
    private boolean won;

    SelfPlay(Judges judges, SearchLimits limits) {
        this.tables = new Table.Pool(judges);
        this.limits = limits;
    }

    /** Plays a game to its end. */
    Result play(Setting setting, long gameSeed) {
        deal(setting, gameSeed);
        return new Result(valueAfter(table.firstCell(), true, null), won);
    }

    /** Plays a game, and at each guess that the weights decide, plays out some rivals as well. */
    void compare(Setting setting, long gameSeed, Consumer<Comparison> comparisons) {
        deal(setting, gameSeed);
        rng = Rng.seeded(gameSeed ^ 0x5DEECE66DL);
        valueAfter(table.firstCell(), false, comparisons);
    }

    /** Returns the mean score of each of some guesses, all played out on the same layouts drawn at random. */
    double[] playOut(PlayerView view, int[] cells, int layouts, Rng draws) {
        table = tables.show(view);
        Position start = table.copyOfPosition();
        double[] safeties = Arrays.stream(cells).mapToDouble(table::safety).toArray();
        double[] features = Prospects.describe(table.outlook(), safeties[0]);
        double[] values = new double[cells.length];
        for (int layout = 0; layout < layouts; layout++) {
            prospects.learnBetweenGames();
            double stake = prospects.estimate(features);
            table.layAnew(start, draws);
            known.clear();
            for (int i = 0; i < cells.length; i++) {
                table.position.copyFrom(start);
                double surprise = table.isMine(cells[i]) ? 0 : valueAfter(cells[i], false, null) - stake;
                values[i] += (safeties[i] * stake + surprise) / layouts;
            }
        }
        return values;
    }

    private void deal(Setting setting, long gameSeed) {
        prospects.learnBetweenGames();
        seed = gameSeed;
        table = tables.deal(setting, gameSeed);
        known.clear();
        path.clear();
        won = false;
    }

    /** Returns the score of the game from the opening of a safe cell. */
    private double valueAfter(int opened, boolean toTheEnd, Consumer<Comparison> comparisons) {
        if (table.open(opened)) {
            won = true;
            return 1;
        }
        long key = table.key();
        if (!known.containsKey(key)) {
            double value = valueOfGuess(toTheEnd, comparisons);
            known.put(key, value);
        }
        return known.get(key);
    }

    private double valueOfGuess(boolean toTheEnd, Consumer<Comparison> comparisons) {
        int cell = table.guess(limits);
        double searched = table.guesser.winChance();
        if (!Double.isNaN(searched) && table.odds.layouts() <= Endgame.MOST_FOR_PERFECT_PLAY) {
            if (toTheEnd && !table.isMine(cell)) {
                valueAfter(cell, true, null);
            }
            return searched;
        }
        double[] features = Prospects.describe(table.outlook(), table.safety(cell));
        double stake = Double.isNaN(searched) ? prospects.estimate(features) : searched / table.safety(cell);
        int[] cells = comparisons == null ? new int[] {cell} : rivalsOf(cell);
        double[] values = Arrays.stream(cells)
                .mapToDouble(rival -> table.safety(rival) * stake)
                .toArray();
        Position start = cells.length > 1 ? table.copyOfPosition() : null;
        if (!table.isMine(cell)) {
            path.add(cell);
            double after = valueAfter(cell, toTheEnd, comparisons);
            path.pop();
            prospects.note(features, after);
            values[0] += after - stake;
        }
        for (int i = 1; i < cells.length; i++) {
            table.position.copyFrom(start);
            values[i] += table.isMine(cells[i]) ? 0 : valueAfter(cells[i], false, null) - stake;
        }
        if (cells.length > 1) {
            comparisons.accept(new Comparison(seed, path.toArray(), stake, cells, values));
        }
        return values[0];
    }

    /** Returns the chosen cell, the next best, and a few at random so that the fit also learns what it overlooks. */
    private int[] rivalsOf(int chosen) {
        List<Integer> rivals = new ArrayList<>(List.of(chosen));
        if (table.guesser.method() == Guesser.Method.LOOKAHEAD) {
            Lookahead lookahead = table.guesser.lookahead();
            List<Candidate> scored = lookahead.scored();
            for (int i = 1; i < scored.size() && rivals.size() < BEST_RIVALS; i++) {
                if (scored.get(i).merit() < scored.get(i - 1).merit()) {
                    rivals.add(scored.get(i).cell());
                }
            }
            List<Candidate> all = lookahead.candidates();
            for (int i = 0; i < RANDOM_RIVALS; i++) {
                Candidate other = all.get(rng.nextInt(Math.min(all.size(), RANDOM_RIVALS_AMONG)));
                if (other.merit() >= limits.cutoff() * all.get(0).merit() && !rivals.contains(other.cell())) {
                    rivals.add(other.cell());
                }
            }
        }
        return rivals.stream().mapToInt(Integer::intValue).toArray();
    }
}
