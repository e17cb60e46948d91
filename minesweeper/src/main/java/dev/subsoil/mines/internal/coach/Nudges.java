package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stages of a hint that come before its answer. They name numbers, and never a hidden cell. */
final class Nudges {
    private static final int MOST_NUMBERS_NAMED = 3;

    private final Phrases phrases;
    private final List<Step> steps;
    private final List<Clue> clues;

    /** Takes the steps of a deduction. */
    Nudges(Phrases phrases, List<Step> steps) {
        this.phrases = phrases;
        this.steps = steps;
        this.clues = steps.stream().flatMap(step -> step.clues().stream()).collect(Collectors.toList());
    }

    Stage where(boolean flagIsWrong) {
        List<String> numbers = clues.stream().map(this::name).distinct().collect(Collectors.toList());
        List<String> sentences = new ArrayList<>();
        if (flagIsWrong) {
            sentences.add(phrases.say("where-flag"));
        }
        if (numbers.isEmpty() || has(Kind.MINE_COUNT) || has(Kind.WRONG_MINE_COUNT)) {
            sentences.add(phrases.say("where-count"));
        } else if (numbers.size() > MOST_NUMBERS_NAMED) {
            sentences.add(phrases.say("where-many", "number", numbers.get(0)));
        } else {
            String all = phrases.allOf(numbers, number -> phrases.say("where-number", "number", number));
            sentences.add(phrases.say("where", "numbers", all));
        }
        if (clues.stream().anyMatch(Nudges::reachesOverAnEdge)) {
            sentences.add(phrases.say("where-wraps"));
        }
        return new Stage(Stage.Kind.WHERE, phrases.join(sentences), places(clues));
    }

    private static boolean reachesOverAnEdge(Clue clue) {
        return Stream.concat(clue.undecided().stream(), clue.provenMines().stream())
                .anyMatch(cell -> Math.abs(cell.x() - clue.cell().x()) > 1
                        || Math.abs(cell.y() - clue.cell().y()) > 1);
    }

    /** Gives the idea of the hardest step. */
    Stage why() {
        if (has(Kind.ALL_WAYS_AGREE)) {
            return why(phrases.say("why-all-ways"), clues);
        } else if (has(Kind.MINE_COUNT) || has(Kind.WRONG_MINE_COUNT)) {
            return why(phrases.say("why-count"), clues);
        } else if (has(Kind.CONTRADICTION)) {
            return about("why-suppose", first(Kind.CONTRADICTION));
        } else if (has(Kind.OVERLAP)) {
            List<Clue> group = first(Kind.OVERLAP).clues();
            String others = phrases.allOf(
                    group.subList(1, group.size()), clue -> phrases.say("why-number", "number", name(clue)));
            return why(phrases.say("why-overlap", "number", name(group.get(0)), "others", others), group);
        }
        return about(steps.get(0).mines().isEmpty() ? "why-full" : "why-needs-all", steps.get(0));
    }

    private Stage about(String key, Step step) {
        Clue clue = step.clues().get(0);
        return why(phrases.say(key, "number", name(clue), "count", clue.number()), List.of(clue));
    }

    private static Stage why(String text, List<Clue> numbers) {
        return new Stage(Stage.Kind.WHY, text, places(numbers));
    }

    private boolean has(Kind kind) {
        return steps.stream().anyMatch(step -> step.kind() == kind);
    }

    private Step first(Kind kind) {
        return steps.stream().filter(step -> step.kind() == kind).findFirst().get();
    }

    private String name(Clue clue) {
        return phrases.say("number", "value", clue.number(), "cell", clue.cell());
    }

    private static List<Cell> places(List<Clue> numbers) {
        return numbers.stream().map(Clue::cell).distinct().sorted().collect(Collectors.toList());
    }
}
