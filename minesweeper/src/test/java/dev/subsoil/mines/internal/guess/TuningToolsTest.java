package dev.subsoil.mines.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.internal.guess.Example.Rival;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tools that fit and measure the solver are only as good as their sums. */
class TuningToolsTest {
    @Test
    void selfPlayWinsTheGamesThatTheSolverWins() {
        SelfPlay player = new SelfPlay(Judges.fitted(), SearchLimits.WIDE);
        Solver solver = Solver.withEffort(Effort.HIGH);
        Setting setting = Setting.EXPERT;
        for (long seed = 0; seed < 60; seed++) {
            assertThat(player.play(setting, seed).won())
                    .as("seed %d", seed)
                    .isEqualTo(solver.play(30, 16, setting.mines(seed), setting.first())
                            .won());
        }
    }

    @Test
    void takingTheLuckOutKeepsTheMeanAndNarrowsTheInterval() {
        SelfPlay player = new SelfPlay(Judges.fitted(), SearchLimits.NARROW);
        Setting setting = new Setting("dense", BoardConfig.of(9, 9, 17), Cell.of(0, 0));
        Mean won = new Mean();
        Mean adjusted = new Mean();
        Mean luck = new Mean();
        for (long seed = 0; seed < 2000; seed++) {
            SelfPlay.Result result = player.play(setting, seed);
            won.add(result.wins());
            adjusted.add(result.value());
            luck.add(result.wins() - result.value());
        }
        assertThat(luck.value()).isCloseTo(0, within(1.5 * luck.margin()));
        assertThat(adjusted.margin()).isLessThan(0.75 * won.margin());
    }

    @Test
    void layoutsAreDrawnAsOftenAsTheOddsSay() {
        PlayerView view = PlayerView.parse("1????\n??2??\n?????\n?????", 5);
        Table table = new Table.Pool(Judges.fitted()).show(view);
        Position start = table.copyOfPosition();
        Rng rng = Rng.seeded(1);
        List<Cell> cells = List.of(Cell.of(0, 1), Cell.of(1, 1), Cell.of(3, 2), Cell.of(4, 3));
        double[] shares = new double[cells.size()];
        for (int draw = 0; draw < 5000; draw++) {
            table.layAnew(start, rng);
            for (int i = 0; i < shares.length; i++) {
                shares[i] += table.isMine(start.frame().index(cells.get(i))) ? 1 / 5000.0 : 0;
            }
        }
        for (int i = 0; i < shares.length; i++) {
            assertThat(shares[i]).isCloseTo(Solver.probabilities(view).at(cells.get(i)), within(0.02));
        }
    }

    @Test
    void theFitFindsAGainThatNoiseCommonToTheRivalsHides() {
        Rng rng = Rng.seeded(2);
        List<Example> examples = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            double common = 0.4 * (rng.nextDouble() - 0.5);
            examples.add(new Example(0.5, List.of(plantedRival(rng, common), plantedRival(rng, common))));
        }
        Network fitted = Network.of(new Regression(examples, 2).fit(8));
        double plain = fitted.gain(new double[] {0.2, 0.2});
        assertThat(fitted.gain(new double[] {0.7, 0.2}) - plain).isCloseTo(0.02, within(0.003));
        assertThat(fitted.gain(new double[] {0.2, 0.7}) - plain).isCloseTo(0, within(0.003));
    }

    /** Returns a guess whose first feature gains 0.04 a unit, and whose second means nothing. */
    private static Rival plantedRival(Rng rng, double common) {
        float[] features = {(float) rng.nextDouble(), (float) rng.nextDouble()};
        double safety = 0.7 + 0.2 * rng.nextDouble();
        double value = 0.5 * safety * (1 + 0.04 * features[0]) + common;
        return new Rival(safety, value, new double[] {1}, new float[][] {features});
    }

    @Test
    @Tag("soak")
    void theSameGamesFitTheSameWeights() {
        assertThat(new FitWeights().playRound(200))
                .isEqualTo(new FitWeights().playRound(200))
                .isNotEqualTo(new FitWeights().playRound(100))
                .hasSameSizeAs(Weights.ONE_MOVE);
    }
}
