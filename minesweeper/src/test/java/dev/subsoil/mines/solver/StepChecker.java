package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks an explanation as a sceptical reader would, and shares no code with the solver. It accepts a step only if that
 * follows from the few numbers that the step names, by trying every way to lay mines around them.
 */
final class StepChecker {
    private static final int MOST_NUMBERS_AT_ONCE = 4;
    private static final int MOST_NAMED = 8;

    private record Supposition(Cell cell, boolean mine, Map<Cell, Boolean> before) {}

    private final PlayerView view;
    private final Deque<Supposition> suppositions = new ArrayDeque<>();
    private Map<Cell, Boolean> isMine = new HashMap<>();
    private boolean contradicted;

    private StepChecker(PlayerView view) {
        this.view = view;
    }

    /**
     * Fails unless each step holds and the last settles the cell.
     *
     * @param proven mines that the caller has reason to believe, of which those that the view marks may be built on
     */
    static void check(PlayerView view, Set<Cell> proven, Explanation explanation) {
        check(view, proven, explanation, true);
    }

    private static void check(PlayerView view, Set<Cell> proven, Explanation explanation, boolean mustNameCell) {
        StepChecker checker = new StepChecker(view);
        boolean aboutAFlag = explanation.mine() && view.tile(explanation.cell()) == Tile.FLAG;
        proven.stream()
                .filter(cell -> view.tile(cell) == Tile.TRIGGERED_MINE || (view.tile(cell) == Tile.FLAG && !aboutAFlag))
                .forEach(cell -> checker.isMine.put(cell, true));
        try {
            for (Step step : explanation.steps()) {
                require(
                        checker.suppositions.size() > 0 || !checker.isMine.containsKey(explanation.cell()),
                        "it goes on too long");
                checker.check(step);
            }
            require(checker.suppositions.isEmpty(), "a supposition is left standing");
            require(
                    Boolean.valueOf(explanation.mine()).equals(checker.isMine.get(explanation.cell())),
                    "the cell is not settled");
            Step last = explanation.steps().get(explanation.steps().size() - 1);
            require(
                    !mustNameCell || last.sentence().contains(explanation.cell().toString()),
                    "the last sentence does not name the cell");
        } catch (AssertionError fault) {
            throw new AssertionError(
                    fault.getMessage() + "\n" + view + "\n" + view.totalMines() + " mines; " + explanation.cell() + ": "
                            + explanation.text(),
                    fault);
        }
    }

    /** Fails unless each step of a deduction holds. One that is to be continued must have found a mine. */
    static void check(PlayerView view, Set<Cell> proven, Hint hint) {
        List<Step> steps = hint.steps();
        int last = steps.size() - 1;
        if (steps.get(last).kind() == Explanation.Kind.TO_BE_CONTINUED) {
            Cell mine = steps.get(last - 1).mines().get(0);
            check(view, proven, new Explanation(mine, true, steps.subList(0, last), hint.sentence()), false);
        } else if (hint.grade() != Grade.GUESS) {
            check(view, proven, new Explanation(hint.cell(), false, steps, hint.sentence()));
        }
    }

    private void check(Step step) {
        step.clues().forEach(this::checkAgainstTheBoard);
        List<Cell> cells =
                Stream.concat(step.safe().stream(), step.mines().stream()).toList();
        boolean mines = step.safe().isEmpty();
        require(step.safe().isEmpty() || step.mines().isEmpty(), "it settles both kinds");
        require(contradicted == (step.kind() == Explanation.Kind.REFUTATION), "only a contradiction refutes");
        switch (step.kind()) {
            case SUPPOSITION -> {
                require(cells.size() == 1, "it supposes several things");
                suppositions.push(new Supposition(cells.get(0), mines, new HashMap<>(isMine)));
            }
            case REFUTATION -> {
                Supposition refuted = suppositions.pop();
                require(cells.equals(List.of(refuted.cell)) && mines != refuted.mine, "it refutes something else");
                isMine = refuted.before;
            }
            case NUMBER_SATISFIED, NUMBER_NEEDS_ALL -> {
                require(mines == (step.kind() == Explanation.Kind.NUMBER_NEEDS_ALL), "the kind is misnamed");
                cells.forEach(cell -> require(
                        step.clues().stream().anyMatch(clue -> forces(List.of(clue), cell, mines)),
                        cell + " does not follow"));
                require(step.clues().size() == 1 || sweep(mines).equals(Set.copyOf(cells)), "a sweep finds more");
            }
            case OVERLAP ->
                cells.forEach(cell -> require(forces(step.clues(), cell, mines), cell + " does not follow"));
            case CONTRADICTION -> require(!fits(step.clues(), new HashMap<>()), "the numbers can be satisfied");
            case MINE_COUNT, WRONG_MINE_COUNT -> checkCount(step, cells, mines);
            default -> require(false, step.kind() + " cannot be checked");
        }
        contradicted =
                step.kind() == Explanation.Kind.CONTRADICTION || step.kind() == Explanation.Kind.WRONG_MINE_COUNT;
        require(contradicted == cells.isEmpty(), "it settles nothing, or too much");
        require(step.depth() == suppositions.size() && (step.depth() > 0 || !contradicted), "the depth is wrong");
        cells.forEach(cell -> require(isUndecided(cell) && isMine.put(cell, mines) == null, cell + " is no news"));
        checkNames(step, cells);
    }

    /** Returns all the cells of a kind that single numbers settle at this point. */
    private Set<Cell> sweep(boolean mines) {
        Set<Cell> found = new HashSet<>();
        Scenes.cells(view).stream()
                .filter(cell -> view.tile(cell).isNumber())
                .map(this::seenAt)
                .filter(clue -> clue.need() == (mines ? clue.undecided().size() : 0))
                .forEach(clue -> found.addAll(clue.undecided()));
        return found;
    }

    private Clue seenAt(Cell number) {
        List<Cell> around = Geometries.around(view.geometry(), number);
        return new Clue(
                number,
                view.tile(number).number(),
                around.stream().filter(cell -> isMine.getOrDefault(cell, false)).toList(),
                around.stream().filter(this::isUndecided).toList());
    }

    private void checkAgainstTheBoard(Clue clue) {
        Clue seen = seenAt(clue.cell());
        require(clue.equals(seen) && seen.number() >= 0, clue + " is really " + seen);
    }

    private void checkCount(Step step, List<Cell> cells, boolean mines) {
        Set<Cell> elsewhere = new HashSet<>(
                Scenes.cells(view).stream().filter(this::isUndecided).toList());
        long left = view.totalMines()
                - isMine.values().stream().filter(mine -> mine).count();
        for (Clue clue : step.clues()) {
            clue.undecided().forEach(cell -> require(elsewhere.remove(cell), "two numbers share " + cell));
            left -= clue.need();
        }
        if (step.kind() == Explanation.Kind.WRONG_MINE_COUNT) {
            require(left < 0 || left > elsewhere.size(), "the count can be met");
        } else {
            require(
                    left == (mines ? elsewhere.size() : 0) && elsewhere.containsAll(cells),
                    "the count does not decide");
        }
    }

    private static void checkNames(Step step, List<Cell> cells) {
        String sentence = step.sentence();
        boolean oneAtATime =
                step.kind() == Explanation.Kind.NUMBER_SATISFIED || step.kind() == Explanation.Kind.NUMBER_NEEDS_ALL;
        boolean sweep = oneAtATime && step.clues().size() > 1;
        require(
                sweep
                        || step.clues().stream()
                                .allMatch(clue -> sentence.contains(clue.number() + " at " + clue.cell())),
                "the sentence leaves a number out");
        require(
                sweep
                        || cells.size() > MOST_NAMED
                        || cells.stream().allMatch(cell -> sentence.contains(cell.toString())),
                "the sentence leaves a cell out");
    }

    private boolean isUndecided(Cell cell) {
        return !view.tile(cell).isNumber() && !isMine.containsKey(cell);
    }

    private static boolean forces(List<Clue> clues, Cell cell, boolean mine) {
        return clues.stream().anyMatch(clue -> clue.undecided().contains(cell))
                && !fits(clues, new HashMap<>(Map.of(cell, !mine)));
    }

    private static boolean fits(List<Clue> clues, Map<Cell, Boolean> tried) {
        require(clues.size() <= MOST_NUMBERS_AT_ONCE, "there are too many numbers for one step");
        List<Cell> open = new ArrayList<>();
        for (Clue clue : clues) {
            long laid = clue.undecided().stream()
                    .filter(cell -> tried.getOrDefault(cell, false))
                    .count();
            List<Cell> free = clue.undecided().stream()
                    .filter(cell -> !tried.containsKey(cell))
                    .toList();
            if (laid > clue.need() || laid + free.size() < clue.need()) {
                return false;
            }
            open.addAll(free);
        }
        return open.isEmpty()
                || Stream.of(false, true).anyMatch(mine -> {
                    Map<Cell, Boolean> more = new HashMap<>(tried);
                    more.put(open.get(0), mine);
                    return fits(clues, more);
                });
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new AssertionError(fault);
        }
    }
}
