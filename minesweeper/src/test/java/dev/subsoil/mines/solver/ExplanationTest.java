package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    private static Explanation explain(String rows, int mines, int x, int y) {
        PlayerView view = PlayerView.parse(rows.replace('/', '\n'), mines);
        Explanation explanation = Solver.explain(view, Cell.of(x, y)).orElseThrow();
        StepChecker.check(view, Solver.mineCells(view), explanation);
        return explanation;
    }

    @Test
    void aMineIsProvedBeforeItIsUsed() {
        assertThat(explain("1?1??", 2, 3, 0).steps())
                .extracting(Step::sentence)
                .containsExactly(
                        "The 1 at (0,0) touches only one hidden cell, so (1,0) is a mine.",
                        "The 1 at (2,0) already has its mine, at (1,0), so (3,0) is safe.");
    }

    @Test
    void aFlaggedMineIsExplainedWithoutTheOtherFlags() {
        assertThat(explain("1F2F?", 3, 3, 0).text())
                .isEqualTo("The 2 at (2,0) touches only 2 hidden cells, so (1,0) and (3,0) are mines.");
    }

    @Test
    void aCellInDoubtOrAlreadyOpenHasNoExplanation() {
        PlayerView view = PlayerView.parse("?1?", 1);
        assertThat(Solver.explain(view, Cell.of(0, 0))).isEmpty();
        assertThat(Solver.explain(view, Cell.of(1, 0))).isEmpty();
        assertThatThrownBy(() -> Solver.explain(view, Cell.of(3, 0))).hasMessageContaining("(3,0) is outside");
    }

    @Test
    void theMineThatEndedAGameCanBeExplained() {
        Board lost = Board.parse(".*.*")
                .reveal(Cell.of(0, 0))
                .board()
                .reveal(Cell.of(1, 0))
                .board();
        assertThat(Solver.explain(lost.view(), Cell.of(1, 0)).orElseThrow().text())
                .isEqualTo("The 1 at (0,0) touches only one hidden cell, so (1,0) is a mine.");
    }

    @ParameterizedTest
    @CsvSource({
        "11??/????, 2, 2, 1, 1-1",
        "?????/12221, 3, 2, 0, 1-2",
        "???/121, 2, 2, 0, 1-2-1",
        "1?/2?/1?, 2, 1, 2, 1-2-1",
        "????/1221, 2, 2, 0, 1-2-2-1"
    })
    void patternsAreNamed(String rows, int mines, int x, int y, String pattern) {
        Step first = explain(rows, mines, x, y).steps().get(0);
        assertThat(first.pattern()).isEqualTo(pattern);
        assertThat(first.sentence()).contains("The numbers from").endsWith(" form the " + pattern + " pattern.");
    }

    @Test
    void aPatternIsSeenThroughTheMinesThatAreFound() {
        assertThat(explain("???/232/1F1/111", 3, 2, 0).text())
                .endsWith(
                        "Counting only the mines that they still need, the numbers from (0,1) to (2,1) form the 1-2-1 pattern.");
    }

    @Test
    void severalNumbersCanFillAnother() {
        assertThat(explain("01???/12???/?????/???2?", 5, 2, 2).text())
                .isEqualTo(
                        "The 1 at (1,0) needs 1 mine among (2,0) and (2,1). The 1 at (0,1) needs 1 mine among (0,2) and"
                                + " (1,2). Those cells all touch the 2 at (1,1), which needs only 2 mines. That leaves none for"
                                + " its other cells, so (2,2) is safe.");
    }

    @Test
    void theMineCountSaysWhereEachMineIs() {
        assertThat(explain("?1??1??", 2, 6, 0).text())
                .isEqualTo("The board has 2 mines in all, and 2 are still to be found. They all lie beside numbers that"
                        + " have no cell in common: 1 beside the 1 at (1,0) and 1 beside the 1 at (4,0). None is left"
                        + " for any other cell, so (6,0) is safe.");
    }

    @Test
    void aSuppositionIsFollowedToItsContradiction() {
        assertThat(explain("2F??1/2F43?/23F2?/F22??/122??/01F21", 8, 4, 3).steps())
                .extracting(Step::sentence)
                .containsExactly(
                        "Suppose that (4,3) were a mine.",
                        "Then the 2 at (3,2) would have its 2 mines, at (2,2) and (4,3), so (4,1), (4,2) and (3,3) would be safe.",
                        "Then the 3 at (3,1) would need 2 more mines with only 2 cells left, so (2,0) and (3,0) would be mines.",
                        "But then the 4 at (2,1) would touch 5 mines, at (1,0), (2,0), (3,0), (1,1) and (2,2).",
                        "That is impossible, so (4,3) is safe.");
    }

    @Test
    void everyCertainCellOfASmallPositionIsExplainedAndNoOther() {
        Random random = new Random(5);
        Set<Kind> seen = EnumSet.noneOf(Kind.class);
        for (int i = 0; i < 1500; i++) {
            PlayerView bare = Scenes.small(random);
            List<Cell> numbers = Scenes.cells(bare).stream()
                    .filter(cell -> bare.tile(cell).isNumber())
                    .toList();
            Map<Cell, Boolean> truth = Checker.proven(bare, numbers, true);
            List<Cell> flags = Scenes.cells(bare).stream()
                    .filter(cell -> !numbers.contains(cell) && random.nextInt(4) == 0)
                    .toList();
            PlayerView view = Scenes.flagged(bare, flags);
            Set<Cell> mines =
                    Set.copyOf(truth.keySet().stream().filter(truth::get).toList());
            for (Cell cell : Scenes.cells(view)) {
                Optional<Explanation> explanation = Solver.explain(view, cell);
                assertThat(explanation.map(Explanation::mine)).isEqualTo(Optional.ofNullable(truth.get(cell)));
                explanation.ifPresent(found -> {
                    StepChecker.check(view, mines, found);
                    found.steps().forEach(step -> seen.add(step.kind()));
                    assertThat(Solver.explain(view, cell, Wording.german())
                                    .orElseThrow()
                                    .text())
                            .doesNotContain("{", " the ", " so ");
                });
            }
        }
        assertThat(seen).isEqualTo(EnumSet.range(Kind.NUMBER_SATISFIED, Kind.REFUTATION));
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({"true, 1, 18", "false, 2, 17"})
    void tenThousandExplanationsFromExpertGamesHoldAndAreShort(boolean flagging, int median, int longest) {
        int[] lengths = ExpertExplanations.collect(10_000, flagging).stream()
                .mapToInt(sample -> sample.explanation().steps().size())
                .sorted()
                .toArray();
        assertThat(lengths[lengths.length / 2]).isLessThanOrEqualTo(median);
        assertThat(lengths[lengths.length - 1]).isLessThanOrEqualTo(longest);
    }

    @Test
    void aCellOfALargeBoardIsExplainedFromItsSurroundings() {
        Board board = Scenes.laid(400, 400, 24_000, 1);
        PlayerView view = Scenes.showing(board, cell -> cell.y() < 200);
        Cell cell = Solver.safeCells(view).iterator().next();
        StepChecker.check(view, Set.of(), Solver.explain(view, cell).orElseThrow());
    }

    @Test
    void aChainThatIsTooLongToFollowIsOwnedUpTo() {
        PlayerView view = PlayerView.parse("1?".repeat(3001), 1501);
        Explanation far = Solver.explain(view, Cell.of(6001, 0)).orElseThrow();
        assertThat(far.steps()).extracting(Step::kind).containsExactly(Kind.ALL_WAYS_AGREE);
        assertThat(far.text()).startsWith("No short argument was found").endsWith("so (6001,0) is a mine.");
        StepChecker.check(view, Set.of(), Solver.explain(view, Cell.of(401, 0)).orElseThrow());
    }

    @Test
    void theCheckerRefusesAnExplanationWithStepsLeftOutOrTurnedRound() {
        ExpertExplanations.collect(900, false).stream()
                .filter(sample -> sample.explanation().steps().size() > 1)
                .forEach(sample -> {
                    List<Step> steps = sample.explanation().steps();
                    assertRefused(sample, steps.subList(0, steps.size() - 1));
                    assertRefused(sample, steps.subList(steps.size() - 1, steps.size()));
                    Step first = steps.get(0);
                    List<Step> turned = new ArrayList<>(steps);
                    turned.set(
                            0,
                            new Step(
                                    first.kind(),
                                    first.depth(),
                                    first.clues(),
                                    /* safe= */ first.mines(),
                                    /* mines= */ first.safe(),
                                    "",
                                    first.sentence()));
                    assertRefused(sample, turned);
                });
    }

    private static void assertRefused(ExpertExplanations.Sample sample, List<Step> steps) {
        Explanation forged = new Explanation(
                sample.explanation().cell(), sample.explanation().mine(), steps, "");
        assertThatThrownBy(() -> StepChecker.check(sample.view(), Set.of(), forged))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void aHostsMapperSendsAnExplanationWhole() throws JsonProcessingException {
        Explanation explanation = explain("?13?/????", 3, 0, 0);
        ObjectMapper mapper = new ObjectMapper();
        assertThat(mapper.readValue(mapper.writeValueAsString(explanation), Explanation.class))
                .isEqualTo(explanation);
    }
}
