package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ProbabilitiesTest {
    @Test
    void matchEveryReferencePosition() {
        List<JsonNode> positions = Scenes.referencePositions();
        assertThat(positions).hasSize(80);
        for (JsonNode position : positions) {
            PlayerView view = Scenes.view(position);
            Probabilities odds = Solver.probabilities(view);
            Set<Cell> safe = new TreeSet<>();
            Set<Cell> mines = new TreeSet<>();
            for (Cell cell : Scenes.cells(view)) {
                JsonNode expected = position.get("probabilities").get(cell.y()).get(cell.x());
                assertThat(odds.at(cell)).isCloseTo(expected.asDouble(0), within(1e-9));
                if (!expected.isNull() && (expected.asDouble() == 0 || expected.asDouble() == 1)) {
                    (expected.asDouble() == 0 ? safe : mines).add(cell);
                }
            }
            assertThat(odds.isExact()).isTrue();
            assertThat(Solver.safeCells(view)).containsExactlyElementsOf(safe);
            assertThat(Solver.mineCells(view)).containsExactlyElementsOf(mines);
        }
    }

    @Test
    void matchBruteForceOnSmallPositionsEvenWithANumberOrTheTotalChanged() {
        Random random = new Random(1);
        int impossible = 0;
        for (int i = 0; i < 3000; i++) {
            PlayerView view = i % 2 == 0 ? Scenes.small(random) : Scenes.tampered(Scenes.small(random), random);
            BruteForce truth = new BruteForce(view);
            if (truth.layoutCount() == 0) {
                impossible++;
                assertThatThrownBy(() -> Solver.probabilities(view), "%s", view)
                        .isInstanceOf(ImpossiblePositionException.class);
                continue;
            }
            Probabilities odds = Solver.probabilities(view);
            for (Cell cell : truth.hidden()) {
                double risk = truth.risk(cell);
                assertThat(odds.at(cell))
                        .as("%s of%n%s", cell, view)
                        .isCloseTo(risk, within(risk % 1 == 0 ? 0 : 1e-12));
            }
        }
        assertThat(impossible).isBetween(300, 1400);
    }

    @Test
    void theMineTotalSettlesWhatTheNumbersLeaveOpen() {
        Probabilities two = Solver.probabilities(PlayerView.parse("?1?1?", 2));
        assertThat(List.of(two.at(0, 0), two.at(2, 0), two.at(4, 0))).containsExactly(1.0, 0.0, 1.0);
        assertThat(Solver.mineCells(PlayerView.parse("?1?1?", 1))).containsExactly(Cell.of(2, 0));
    }

    @Test
    void flagsAndMarksProveNothing() {
        assertThat(Solver.probabilities(PlayerView.parse("F1Q\n??F", 1)))
                .isEqualTo(Solver.probabilities(PlayerView.parse("?1?\n???", 1)));
    }

    @Test
    void aNumberThatCannotBeMetIsNamed() {
        assertThatThrownBy(() -> Solver.probabilities(PlayerView.parse("?3?", 2)))
                .hasMessage("no layout fits this position: the 3 at (1,0) has 2 hidden neighbours");
        assertThatThrownBy(() -> Solver.probabilities(PlayerView.parse("11?", 1)))
                .hasMessage("no layout fits this position: the 1 at (0,0) has 0 hidden neighbours");
    }

    @Test
    void aTotalThatCannotBeMetIsNamed() {
        assertThatThrownBy(() -> Solver.probabilities(PlayerView.parse("?1?1?", 3)))
                .hasMessage("no layout fits this position: its numbers contradict each other or the total of 3 mines");
    }

    @Test
    void theLargestBudgetIsUsable() {
        assertThat(Solver.probabilities(PlayerView.parse("?1?", 1), Long.MAX_VALUE)
                        .at(0, 0))
                .isEqualTo(0.5);
    }

    @Test
    void badArgumentsAreRefused() {
        PlayerView view = PlayerView.parse("?1?", 1);
        assertThatThrownBy(() -> Solver.probabilities(view, -1)).hasMessageContaining("budget: -1");
        assertThatThrownBy(() -> Solver.probabilities(view).at(3, 0)).hasMessageContaining("(3,0) is outside");
    }
}
