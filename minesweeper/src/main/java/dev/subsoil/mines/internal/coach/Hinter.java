package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.guess.Guesser;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Reason;
import dev.subsoil.mines.solver.Hint.Stage;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes hints, each of which ends in a cell to open: a wrongly flagged one, or the easiest safe one, or a guess. */
public final class Hinter {
    /** The most of an argument that is told at once, in sentences' worth of {@link #length}. */
    private static final int LONGEST_TOLD = 5;

    private final PlayerView view;
    private final Probabilities odds;
    private final Phrases phrases;
    private final Advice advice;
    private final Explainer explainer;
    private final int minesToFind;

    public Hinter(PlayerView view, Probabilities odds, Wording wording) {
        this.view = view;
        this.odds = odds;
        this.phrases = Phrases.of(wording);
        this.advice = new Advice(view, wording);
        this.explainer = Explainer.of(view, odds, wording);
        this.minesToFind = explainer.minesToFind();
    }

    /** Returns the hint, or null if no cell is certainly safe. */
    public @Nullable Hint deduce() {
        Set<Cell> safe = odds.safeCells();
        if (safe.isEmpty()) {
            return null;
        }
        Predicate<Cell> goal = safe.stream().anyMatch(this::isFlagged)
                ? cell -> isFlagged(cell) && safe.contains(cell)
                : safe::contains;
        Explainer.Easiest easiest = explainer.easiest(safe.stream().filter(goal).collect(Collectors.toList()));
        return hint(explainer.prove(easiest.cells(), easiest.grade(), goal), easiest.grade());
    }

    private Hint hint(List<Step> proof, Grade grade) {
        List<Cell> proven = facts(proof, Step::safe);
        Cell cell = proven.stream().filter(this::isFlagged).findFirst().orElse(proven.get(0));
        List<Step> steps = firstPart(proof, cell);
        List<Cell> safe = facts(steps, Step::safe);
        List<Cell> wrongFlags = safe.stream().filter(this::isFlagged).collect(Collectors.toList());
        if (!wrongFlags.isEmpty()) {
            String wrong = phrases.say("wrong-flags", "count", wrongFlags.size(), "cells", phrases.cells(wrongFlags));
            steps.add(followedBy(steps.remove(steps.size() - 1), wrong));
        }
        String text = phrases.join(steps.stream().map(Step::sentence).collect(Collectors.toList()));
        Nudges nudges = new Nudges(phrases, steps);
        Stage answer = new Stage(Stage.Kind.ANSWER, text, List.of(cell));
        Reason reason = reason(proof, grade);
        return new Hint(
                reason,
                cell,
                0,
                safe,
                facts(steps, Step::mines),
                wrongFlags,
                clues(proof, reason),
                minesToFind,
                text,
                steps,
                List.of(nudges.where(!wrongFlags.isEmpty()), nudges.why(), answer));
    }

    /**
     * Returns a proof or, if it is long, as much of its start as ends in mines to flag. The next hint builds on those
     * flags, so each part is short and the parts come to an end.
     */
    private List<Step> firstPart(List<Step> proof, Cell cell) {
        int end = 0;
        for (int at = 0; at + 1 < proof.size() && length(proof) > LONGEST_TOLD; at++) {
            // The closing step takes up a sentence too.
            boolean fits = end == 0 || length(proof.subList(0, at + 1)) < LONGEST_TOLD;
            if (fits && proof.get(at).depth() == 0 && !proof.get(at).mines().isEmpty()) {
                end = at + 1;
            }
        }
        List<Step> part = new ArrayList<>(end == 0 ? proof : proof.subList(0, end));
        if (end > 0) {
            String sentence = phrases.say(
                    "to-be-continued", "count", facts(part, Step::mines).size(), "cell", cell);
            part.add(new Step(Kind.TO_BE_CONTINUED, 0, List.of(), List.of(cell), List.of(), "", sentence));
        }
        return part;
    }

    /** Measures steps in about their sentences, but alike in every language. */
    private static int length(List<Step> steps) {
        return steps.stream()
                .mapToInt(step -> switch (step.kind()) {
                    case OVERLAP -> step.clues().size() + (step.safe().isEmpty() ? 0 : 1);
                    case CONTRADICTION -> step.clues().size();
                    case MINE_COUNT, WRONG_MINE_COUNT -> 3 + step.clues().size() / 3;
                    default -> step.clues().size() > 1 ? 2 : 1;
                })
                .sum();
    }

    private Step followedBy(Step step, String sentence) {
        String both = phrases.join(List.of(step.sentence(), sentence));
        return new Step(step.kind(), step.depth(), step.clues(), step.safe(), step.mines(), step.pattern(), both);
    }

    private static List<Cell> facts(List<Step> steps, Function<Step, List<Cell>> cells) {
        return steps.stream()
                .filter(step -> step.depth() == 0)
                .flatMap(step -> cells.apply(step).stream())
                .sorted()
                .collect(Collectors.toList());
    }

    private static Reason reason(List<Step> steps, Grade grade) {
        if (grade == Grade.MINE_COUNT) {
            return Reason.MINE_COUNT;
        } else if (grade == Grade.REGION || steps.get(0).kind() == Kind.ALL_WAYS_AGREE) {
            return Reason.ALL_WAYS_AGREE;
        }
        return steps.stream().anyMatch(step -> step.kind() == Kind.OVERLAP) ? Reason.OVERLAP : Reason.NUMBER_SATISFIED;
    }

    /** Puts first the numbers that the reason speaks of, as they stand at their step, for hosts that word it themselves. */
    private List<Clue> clues(List<Step> steps, Reason reason) {
        List<Clue> first = new ArrayList<>();
        if (reason == Reason.NUMBER_SATISFIED) {
            first.addAll(steps.get(steps.size() - 1).clues());
        } else if (reason == Reason.OVERLAP) {
            Step pair = steps.stream()
                    .filter(step -> step.kind() == Kind.OVERLAP)
                    .findFirst()
                    .get();
            first.addAll(pair.clues());
            if (pair.mines().isEmpty()) {
                Collections.reverse(first);
            }
        }
        Map<Cell, Clue> clues = new LinkedHashMap<>();
        first.forEach(clue -> clues.put(clue.cell(), clue));
        steps.stream()
                .flatMap(step -> step.clues().stream().map(Clue::cell))
                .sorted()
                .forEach(cell -> clues.computeIfAbsent(cell, explainer::clue));
        return new ArrayList<>(clues.values());
    }

    /** Returns the hint for a guess, which asks how it was chosen only if another cell is safer. */
    public Hint guess(Cell cell, Supplier<Guesser.Method> method) {
        double risk = odds.at(cell);
        List<String> sentences = new ArrayList<>();
        sentences.add(
                phrases.say(odds.isExact() ? "guess" : "guess-estimated", "cell", cell, "risk", phrases.percent(risk)));
        Cell safest = odds.safestCell().orElse(cell);
        String least = phrases.percent(odds.at(safest));
        if (odds.isExact() && !least.equals(phrases.percent(risk))) {
            sentences.add(phrases.say(why(method.get()), "cell", cell, "safest", safest, "risk", least));
        }
        Reason reason = odds.isExact() ? Reason.NO_SAFE_CELL : Reason.OVER_BUDGET;
        return advice.guess(reason, cell, risk, minesToFind, phrases.join(sentences));
    }

    private static String why(Guesser.Method method) {
        return switch (method) {
            case COIN_FLIP, SEALED_POCKET -> "guess-due";
            case TRAP -> "guess-trap";
            case ENDGAME -> "guess-endgame";
            case LOOKAHEAD -> "guess-outlook";
        };
    }

    private boolean isFlagged(Cell cell) {
        return view.tile(cell) == Tile.FLAG || view.tile(cell) == Tile.WRONG_FLAG;
    }
}
