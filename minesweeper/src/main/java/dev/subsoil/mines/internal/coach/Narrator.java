package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.proof.Argument;
import dev.subsoil.mines.internal.proof.Finding;
import dev.subsoil.mines.internal.proof.Knowledge;
import dev.subsoil.mines.internal.proof.Puzzle;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Hint.Clue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a proof as steps, each just before it is needed. The search knew more than the reader does, so every argument
 * is worked out afresh from the steps before it. One narrator tells the facts, and another each supposition.
 */
final class Narrator {
    /** Counting mines starts from all the plain ones, and this many numbers of a kind are told as one step. */
    private static final int FEWEST_TOLD_TOGETHER = 4;

    private final Notepad pad;
    private final Knowledge known;
    private final Puzzle puzzle;
    private final Phrases phrases;
    private final Predicate<Cell> goal;
    private final int depth;
    private final Sentences sentences;
    private final List<Step> steps;
    private final Set<Finding> told;

    /** Whether a goal is settled or, under a supposition, a contradiction is reached. */
    private boolean finished;

    private Narrator(
            Notepad pad, Phrases phrases, Predicate<Cell> goal, int depth, List<Step> steps, Set<Finding> told) {
        this.pad = pad;
        this.known = pad.known();
        this.puzzle = known.puzzle();
        this.phrases = phrases;
        this.goal = goal;
        this.depth = depth;
        this.sentences = new Sentences(phrases, goal, depth > 0);
        this.steps = steps;
        this.told = told;
    }

    /** Returns the steps of a proof, up to the first that settles a goal. */
    static List<Step> tell(Finding proof, Notepad pad, Phrases phrases, Predicate<Cell> goal) {
        Narrator narrator = new Narrator(pad, phrases, goal, 0, new ArrayList<>(), new HashSet<>());
        if (narrator.puzzle.total() >= 0) {
            narrator.tellPlainFacts(proof.reach(0));
        }
        narrator.tell(proof);
        return narrator.steps;
    }

    private void tell(Finding finding) {
        if (finished || !told.add(finding)) {
            return;
        }
        finding.premises().forEach(this::tell);
        Argument argument = finding.argument();
        if (!finished && argument != null) {
            argue(argument.trimmed(known), true);
        } else if (!finished && finding.isRefutation()) {
            refute(finding);
        }
    }

    /** Tells what single numbers settle, in waves of mines and of safe cells, so that a count needs few steps. */
    private void tellPlainFacts(List<Finding> findings) {
        List<Argument> singles = findings.stream()
                .map(Finding::argument)
                .filter(argument ->
                        argument != null && argument.partnerCount() == 0 && argument.hub() != puzzle.total())
                .sorted(Comparator.comparing(argument -> puzzle.placeOf(argument.hub())))
                .collect(Collectors.toList());
        for (int before = -1; before < steps.size(); ) {
            before = steps.size();
            tellWave(singles, true);
            tellWave(singles, false);
        }
    }

    /** Returns those of some single numbers that now settle cells of a kind, less any that add none to the others'. */
    private List<Argument> wave(List<Argument> singles, boolean mines) {
        List<Argument> wave = new ArrayList<>();
        Set<Integer> cells = new HashSet<>();
        for (Argument single : singles) {
            if (single.provesMines() == mines
                    && single.slack(known) == 0
                    && cells.addAll(Arrays.stream(single.cells(known)).boxed().collect(Collectors.toList()))) {
                wave.add(single);
            }
        }
        return wave;
    }

    private List<Argument> everySingle(boolean mines) {
        return IntStream.range(0, puzzle.clueCount())
                .mapToObj(clue -> new Argument(clue, mines))
                .sorted(Comparator.comparing(argument -> puzzle.placeOf(argument.hub())))
                .collect(Collectors.toList());
    }

    private void tellWave(List<Argument> singles, boolean mines) {
        List<Argument> wave = wave(singles, mines);
        if (wave.size() < FEWEST_TOLD_TOGETHER) {
            wave.forEach(single -> argue(single, true));
        } else if (!finished) {
            // The reader is told to sweep the whole board, so the step must hold all that a sweep finds.
            wave = wave(everySingle(mines), mines);
            Set<Integer> cells = new HashSet<>();
            wave.forEach(single -> Arrays.stream(single.cells(known)).forEach(cells::add));
            List<Clue> clues =
                    wave.stream().map(single -> pad.clue(single.hub())).collect(Collectors.toList());
            int[] ids = cells.stream().mapToInt(Integer::intValue).toArray();
            Kind kind = mines ? Kind.NUMBER_NEEDS_ALL : Kind.NUMBER_SATISFIED;
            settle(kind, clues, ids, mines, "", sentences.wave(clues, places(ids), mines));
        }
    }

    private void argue(Argument argument, boolean mayNamePattern) {
        int slack = argument.slack(known);
        int[] ids = argument.cells(known);
        if (finished || slack > 0 || (slack == 0 && ids.length == 0)) {
            return;
        }
        boolean mines = argument.provesMines();
        boolean counting = argument.hub() == puzzle.total();
        Argument plain = counting ? null : plainPartner(argument);
        if (plain != null) {
            argue(plain, false);
            argue(argument.trimmed(known), mayNamePattern);
            return;
        }
        if (slack == 0 && !mines && argument.partnerCount() == 1 && argument.cellsOutside(known) > 0) {
            // Players learn this in two halves: where the partner's other mines are, and then what that leaves the hub.
            argue(new Argument(argument.partners()[0], true, argument.hub()), mayNamePattern);
            argue(argument, false);
            return;
        }
        List<Clue> clues = Arrays.stream(argument.partners())
                .mapToObj(pad::clue)
                .sorted(Comparator.comparing(Clue::cell))
                .collect(Collectors.toCollection(ArrayList::new));
        Sentences.Outcome outcome = new Sentences.Outcome(places(ids), mines, slack < 0);
        List<Clue> pattern = List.of();
        String sentence;
        if (counting) {
            sentence = sentences.total(
                    known.wanted(puzzle.total(), true), pad.view().totalMines(), clues, outcome);
        } else {
            Clue hub = pad.clue(argument.hub());
            if (mayNamePattern && depth == 0 && clues.size() == 1) {
                pattern = Patterns.around(pad, hub, clues.get(0));
            }
            sentence = clues.isEmpty()
                    ? sentences.single(hub, pad.cleared(hub), outcome)
                    : sentences.overlap(hub, clues, pattern, outcome);
            clues.add(0, hub);
        }
        settle(kind(argument, slack), clues, slack < 0 ? new int[0] : ids, mines, Patterns.name(pattern), sentence);
        finished |= slack < 0;
    }

    /** Returns a partner that the reader can settle alone, which is simpler than comparing it with the hub; or null. */
    private @Nullable Argument plainPartner(Argument argument) {
        for (int partner : argument.partners()) {
            int mines = known.wanted(partner, true);
            int safe = known.wanted(partner, false);
            if ((mines <= 0 || safe <= 0) && mines != safe) {
                return new Argument(partner, safe < mines);
            }
        }
        return null;
    }

    private Kind kind(Argument argument, int slack) {
        if (argument.hub() == puzzle.total()) {
            return slack < 0 ? Kind.WRONG_MINE_COUNT : Kind.MINE_COUNT;
        } else if (slack < 0) {
            return Kind.CONTRADICTION;
        } else if (argument.partnerCount() > 0) {
            return Kind.OVERLAP;
        }
        return argument.provesMines() ? Kind.NUMBER_NEEDS_ALL : Kind.NUMBER_SATISFIED;
    }

    private void refute(Finding refutation) {
        int[] ids = {refutation.cell()};
        boolean mine = refutation.provesMines();
        if (known.is(ids[0], !mine)) {
            tell(refutation.contradiction()); // The reader already believes what was to be supposed.
        } else if (known.isUndecided(ids[0])) {
            Narrator inner = new Narrator(pad.copy(), phrases, cell -> false, depth + 1, steps, new HashSet<>(told));
            Cell cell = puzzle.cell(ids[0]);
            inner.settle(Kind.SUPPOSITION, List.of(), ids, !mine, "", sentences.supposition(cell, !mine));
            inner.tell(refutation.contradiction());
            settle(Kind.REFUTATION, List.of(), ids, mine, "", sentences.refutation(cell, mine));
        }
    }

    private void settle(Kind kind, List<Clue> clues, int[] ids, boolean mines, String pattern, String sentence) {
        List<Cell> cells = places(ids);
        steps.add(
                new Step(kind, depth, clues, mines ? List.of() : cells, mines ? cells : List.of(), pattern, sentence));
        Arrays.stream(ids).forEach(id -> known.decide(id, mines));
        finished |= cells.stream().anyMatch(goal);
    }

    private List<Cell> places(int[] ids) {
        return Arrays.stream(ids).mapToObj(puzzle::cell).sorted().collect(Collectors.toList());
    }
}
