package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Hint.Clue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses the phrases for the steps of an explanation, and fills them in. */
final class Sentences {
    /**
     * What an argument comes to.
     *
     * @param cells the undecided cells of its hub that no partner touches
     * @param mines whether it needs those to be mines, or else to be safe
     * @param impossible whether even that would not do
     */
    record Outcome(List<Cell> cells, boolean mines, boolean impossible) {}

    private final Phrases phrases;
    private final Predicate<Cell> goal;
    private final boolean supposed;

    Sentences(Phrases phrases, Predicate<Cell> goal, boolean supposed) {
        this.phrases = phrases;
        this.goal = goal;
        this.supposed = supposed;
    }

    /** Words what one number settles, given those of its hidden cells that earlier steps have shown to be safe. */
    String single(Clue clue, List<Cell> cleared, Outcome outcome) {
        int room = outcome.cells.size();
        if (outcome.mines && outcome.impossible) {
            return about(clue, "too-few", room, "cells", phrases.cells(outcome.cells));
        } else if (outcome.mines && !supposed && !cleared.isEmpty()) {
            return about(clue, "needs-all-cleared", room, "safe", phrases.cells(cleared), "so", so(outcome));
        } else if (outcome.mines) {
            String key = supposed || !clue.provenMines().isEmpty() ? mood("needs-all") : "only-cells";
            return about(clue, key, room, "so", so(outcome));
        }
        List<Cell> mines = clue.provenMines();
        String key = outcome.impossible ? "too-many" : mines.isEmpty() ? "full" : mood("full");
        return about(clue, key, mines.size(), "mines", phrases.cells(mines), "so", so(outcome));
    }

    /** Words many single numbers as a job to do, since nobody could check a list of them. */
    String wave(List<Clue> clues, List<Cell> cells, boolean mines) {
        Clue example = clues.get(0);
        String sweep = about(example, mines ? "sweep-mines" : "sweep-safe", cells.size());
        List<Cell> asked = cells.stream().filter(goal).collect(Collectors.toList());
        return asked.isEmpty() ? sweep : phrases.join(List.of(sweep, phrases.say("sweep-finds", "cell", asked.get(0))));
    }

    String overlap(Clue hub, List<Clue> partners, List<Clue> pattern, Outcome outcome) {
        List<String> parts = new ArrayList<>();
        partners.forEach(partner -> parts.add(share(partner, hub, outcome.mines)));
        String key =
                outcome.mines ? outcome.impossible ? "starved" : "short" : outcome.impossible ? "overfilled" : "filled";
        parts.add(about(hub, key, outcome.cells.size(), "so", so(outcome)));
        if (!pattern.isEmpty()) {
            boolean reduced = pattern.stream().anyMatch(clue -> clue.need() != clue.number());
            Cell first = pattern.get(0).cell();
            Cell last = pattern.get(pattern.size() - 1).cell();
            String name = Patterns.name(pattern);
            parts.add(phrases.say(
                    reduced ? "pattern-reduced" : "pattern", "pattern", name, "first", first, "last", last));
        }
        return phrases.join(parts);
    }

    /** Says how many mines a partner allows, or else demands, in the cells that it shares with a hub. */
    private String share(Clue partner, Clue hub, boolean atMost) {
        List<Cell> shared = new ArrayList<>(partner.undecided());
        List<Cell> others = new ArrayList<>(shared);
        shared.retainAll(hub.undecided());
        others.removeAll(shared);
        String cells = phrases.cells(shared);
        if (atMost || others.isEmpty()) {
            return about(partner, atMost ? "at-most" : "among", partner.need(), "cells", cells);
        }
        int least = partner.need() - others.size();
        return about(
                partner, "at-least", least, "cells", cells, "outside", others.size(), "others", phrases.cells(others));
    }

    String total(int left, int total, List<Clue> partners, Outcome outcome) {
        if (partners.isEmpty() && !outcome.mines) {
            return phrases.say(outcome.impossible ? "over-total" : "all-found", "count", total, "so", so(outcome));
        }
        List<String> parts = new ArrayList<>(List.of(phrases.say(mood("left"), "count", left, "mines", mines(total))));
        int taken = partners.stream().mapToInt(Clue::need).sum();
        String shares = phrases.allOf(partners, clue -> about(clue, "share", clue.need()));
        int room = outcome.cells.size();
        if (partners.isEmpty()) {
            parts.add(phrases.say(
                    outcome.impossible ? "total-too-few" : "total-needs-all", "count", room, "so", so(outcome)));
        } else if (outcome.mines) {
            String key = outcome.impossible ? "total-starved" : "total-short";
            parts.add(about(partners.get(0), "total-shares", partners.size(), "taken", taken, "shares", shares));
            parts.add(phrases.say(key, "count", room, "mines", mines(left - taken), "so", so(outcome)));
        } else {
            String key = outcome.impossible ? "total-overfilled" : "total-filled";
            String need = partners.size() == 1 ? need(partners.get(0)) : mines(taken);
            String first = name(partners.get(0));
            parts.add(phrases.say(
                    key, "count", partners.size(), "shares", shares, "number", first, "need", need, "so", so(outcome)));
        }
        return phrases.join(parts);
    }

    String supposition(Cell cell, boolean mine) {
        return phrases.say((mine ? "suppose-mine" : "suppose-safe") + (supposed ? "-too" : ""), "cell", cell);
    }

    String refutation(Cell cell, boolean mine) {
        return phrases.say("refuted", "so", so(List.of(cell), mine));
    }

    String allWays(Cell cell, boolean mine) {
        return phrases.say("all-ways", "so", so(List.of(cell), mine));
    }

    /** Says a phrase about a number, which may use its name, its need, a count and any more blanks. */
    private String about(Clue clue, String key, int count, Object... more) {
        List<Object> blanks = new ArrayList<>(List.of("number", name(clue), "need", need(clue), "count", count));
        blanks.addAll(List.of(more));
        return phrases.say(key, blanks.toArray());
    }

    private String so(Outcome outcome) {
        return outcome.impossible ? "" : so(outcome.cells, outcome.mines);
    }

    private String so(List<Cell> cells, boolean mines) {
        List<Cell> named = new ArrayList<>(cells);
        if (named.size() > Phrases.MOST_NAMED) {
            // The list will be cut short, and must not lose the cell that was asked about.
            named.sort(Comparator.comparing(cell -> !goal.test(cell)));
        }
        return phrases.say(mood(mines ? "so-mines" : "so-safe"), "count", named.size(), "cells", phrases.cells(named));
    }

    private String mood(String key) {
        return supposed ? key + "-supposed" : key;
    }

    private String name(Clue clue) {
        return phrases.say("number", "value", clue.number(), "cell", clue.cell());
    }

    private String need(Clue clue) {
        return clue.provenMines().isEmpty() ? mines(clue.need()) : phrases.say("more-mines", "count", clue.need());
    }

    private String mines(int count) {
        return phrases.say("mines", "count", count);
    }
}
