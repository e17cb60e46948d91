package dev.subsoil.mines.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.guess.GuessPositions.Entry;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Fails when the guesses get worse. A guess's <i>regret</i> is the chance of a win, in points of percent, that it gives
 * up against the best cell. The values of middle games are noisy, so even perfect play has some regret there.
 */
class GuessQualityTest {

    // Each limit is a little above what the fitted weights reach; docs/contributing/solver-tuning.md has the figures.
    private static final double MOST_ENDGAME_REGRET = 0.75;
    private static final double MOST_MIDDLE_GAME_REGRET = 0.53;
    private static final double MOST_SEARCHED_ENDGAME_REGRET = 0.2;

    // Where two groups of features start.
    private static final int LEADS_AND_NEXT_GUESS = 22;
    private static final int CHANGES = 41;

    private static List<Entry> endgames;
    private static List<Entry> middleGames;

    @BeforeAll
    static void readPositions() throws IOException {
        try (InputStream in = GuessQualityTest.class.getResourceAsStream("guesses.jsonl")) {
            List<Entry> all = new ObjectMapper()
                    .readerFor(Entry.class)
                    .<Entry>readValues(in)
                    .readAll();
            endgames = all.stream().filter(Entry::exact).toList();
            middleGames = all.stream().filter(entry -> !entry.exact()).toList();
        }
    }

    /** A cell that was not valued counts as the worst that was. */
    private static double meanRegret(List<Entry> positions, Function<PlayerView, Cell> guesser) {
        double regret = 0;
        for (Entry entry : positions) {
            double worst = Collections.min(entry.values().values());
            double value = entry.values().getOrDefault(Entry.name(guesser.apply(entry.view())), worst);
            regret += Collections.max(entry.values().values()) - value;
        }
        return 100 * regret / positions.size();
    }

    private static Function<PlayerView, Cell> judgedBy(Judges judges) {
        Table.Pool tables = new Table.Pool(judges);
        return view -> {
            Table table = tables.show(view);
            return table.position.frame().cell(table.guess(GuessPositions.NO_ENDGAME));
        };
    }

    private static Function<PlayerView, Cell> at(Effort effort) {
        Solver solver = Solver.withEffort(effort);
        return view -> solver.nextMoves(view).get(0);
    }

    /** Returns the fitted judges, seeing zeros in place of a run of features. */
    private static Judges blindTo(int from, int to) {
        UnaryOperator<Judge> blind = judge -> features -> {
            double[] seen = features.clone();
            Arrays.fill(seen, from, to, 0);
            return judge.gain(seen);
        };
        Judges fitted = Judges.fitted();
        return new Judges(blind.apply(fitted.oneMove()), blind.apply(fitted.twoMoves()));
    }

    private static void assertJudgesWell(Judges judges) {
        assertThat(meanRegret(endgames, judgedBy(judges)))
                .as("regret in endgames")
                .isLessThan(MOST_ENDGAME_REGRET);
        assertThat(meanRegret(middleGames, judgedBy(judges)))
                .as("regret in middle games")
                .isLessThan(MOST_MIDDLE_GAME_REGRET);
    }

    @Test
    void theJudgesGuessWellWithoutTheSearchOfLargeEndgames() {
        assertJudgesWell(Judges.fitted());
    }

    @Test
    void mediumGuessesWell() {
        assertThat(meanRegret(endgames, at(Effort.MEDIUM))).isLessThan(MOST_ENDGAME_REGRET);
        assertThat(meanRegret(middleGames, at(Effort.MEDIUM))).isLessThan(MOST_MIDDLE_GAME_REGRET);
    }

    @Test
    void highGuessesWellAndComesCloseToPerfectPlayInEndgames() {
        assertThat(meanRegret(endgames, at(Effort.HIGH))).isLessThan(MOST_SEARCHED_ENDGAME_REGRET);
        assertThat(meanRegret(middleGames, at(Effort.HIGH))).isLessThan(MOST_MIDDLE_GAME_REGRET);
    }

    static Stream<Named<Judges>> damagedJudges() {
        Judges fitted = Judges.fitted();
        Judge zero = features -> 0;
        return Stream.of(
                named("both judges zeroed", new Judges(zero, zero)),
                named("the first judge zeroed", new Judges(zero, fitted.twoMoves())),
                named("the second judge zeroed", new Judges(fitted.oneMove(), zero)),
                named("blind to the second move", new Judges(fitted.oneMove(), fitted.oneMove())),
                named("blind to leads and the next guess", blindTo(LEADS_AND_NEXT_GUESS, CHANGES)),
                named("blind to changes in the position", blindTo(CHANGES, Features.ONE_MOVE_COUNT)));
    }

    @ParameterizedTest
    @MethodSource("damagedJudges")
    void thePositionsNoticeDamage(Judges judges) {
        assertThatThrownBy(() -> assertJudgesWell(judges))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("regret");
    }
}
