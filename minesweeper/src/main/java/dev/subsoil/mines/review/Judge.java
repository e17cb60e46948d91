package dev.subsoil.mines.review;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.internal.coach.Explainer;
import dev.subsoil.mines.internal.coach.Hinter;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Judges one reveal. */
final class Judge {
    /** Equal risks that were counted along different paths can differ in their last bits. */
    private static final double ROUNDING = 1e-9;

    private final Reveal reveal;
    private final PlayerView view;
    private final Wording wording;
    private final Phrases phrases;
    private final Probabilities odds;
    private final boolean chord;
    private final List<Cell> opened;
    private final List<Cell> flags;
    private final List<String> sentences = new ArrayList<>();

    Judge(Reveal reveal, Wording wording) {
        this.reveal = reveal;
        this.view = reveal.view();
        this.wording = wording;
        this.phrases = Phrases.of(wording);
        this.odds = Solver.probabilities(view);
        this.chord = view.tile(reveal.clicked()).isNumber();
        this.opened = chord ? around(tile -> tile.isCovered() && tile != Tile.FLAG) : List.of(reveal.clicked());
        this.flags = chord ? around(tile -> tile == Tile.FLAG) : List.of();
    }

    private List<Cell> around(Predicate<Tile> wanted) {
        return view.geometry().neighbors(reveal.clicked()).stream()
                .filter(cell -> wanted.test(view.tile(cell)))
                .collect(Collectors.toList());
    }

    ReviewedMove judge() {
        Cell first = opened.get(0);
        if (reveal.guaranteed()) {
            sentences.add(phrases.say("review-first", "cell", first));
            return verdict(Judgement.CERTAIN, 0, first, List.of());
        }
        double risk = risk();
        if (risk == 0) {
            say("review-certain");
            return verdict(Judgement.CERTAIN, 0, first, explain(first));
        }
        Cell safest = safest();
        // Where the odds are only estimated, a fair or strict board may not have found a layout to change to.
        Guessing guessing = odds.isExact() ? reveal.guessing() : Guessing.LUCK;
        if (risk == 1) {
            return verdict(Judgement.MISTAKE, 1, safest, blame());
        } else if (odds.at(safest) == 0 && guessing == Guessing.STRICT) {
            say("review-strict", "safe", safest);
            return verdict(Judgement.NEEDLESS_GUESS, 1, safest, explain(safest));
        } else if (odds.at(safest) == 0) {
            say("review-needless", "safe", safest, "risk", phrases.percent(risk));
            return verdict(Judgement.NEEDLESS_GUESS, risk, safest, explain(safest));
        } else if (guessing != Guessing.LUCK) {
            say("review-fair");
            return verdict(Judgement.FORCED_GUESS, 0, first, List.of());
        }
        say("review-forced", "risk", phrases.percent(risk));
        boolean asSafeAsAny = risk <= odds.at(safest) + ROUNDING;
        if (asSafeAsAny) {
            sentences.add(phrases.say("review-safest"));
        } else if (!phrases.percent(risk).equals(phrases.percent(odds.at(safest)))) {
            sentences.add(phrases.say("review-safer", "cell", safest, "risk", phrases.percent(odds.at(safest))));
        }
        return verdict(Judgement.FORCED_GUESS, risk, asSafeAsAny ? first : safest, List.of());
    }

    /** A chord is safe just when all its flags are right, which is the chance of each given those before it. */
    private double risk() {
        double riskiest = opened.stream().mapToDouble(odds::at).max().getAsDouble();
        if (opened.size() == 1 || riskiest == 0 || riskiest == 1) {
            return riskiest;
        }
        double allRight = 1;
        List<Cell> supposed = new ArrayList<>();
        for (int at = 0; at < flags.size() && allRight > 0; at++) {
            Probabilities given = supposed.isEmpty() ? odds : Solver.probabilities(showing(supposed));
            allRight *= given.at(flags.get(at));
            supposed.add(flags.get(at));
        }
        return allRight == 0 ? 1 : Math.max(riskiest, Math.min(1 - allRight, 1 - ROUNDING));
    }

    private PlayerView showing(List<Cell> mines) {
        return PlayerView.of(
                view.geometry(),
                view.totalMines(),
                cell -> mines.contains(cell) ? Tile.TRIGGERED_MINE : view.tile(cell));
    }

    private List<Step> blame() {
        Optional<Cell> wrongFlag =
                flags.stream().filter(flag -> odds.at(flag) == 0).findFirst();
        Optional<Cell> mine = opened.stream().filter(cell -> odds.at(cell) == 1).findFirst();
        if (!wrongFlag.isPresent() && !mine.isPresent()) {
            say("review-wrong-flags", "cells", phrases.cells(flags));
            return List.of();
        }
        Cell culprit = mine.orElseGet(wrongFlag::get);
        say(mine.isPresent() ? "review-mistake" : "review-wrong-flag", "cell", culprit);
        return explain(culprit);
    }

    private Cell safest() {
        Cell safest = odds.safestCell().get();
        return odds.at(safest) == 0
                ? Objects.requireNonNull(new Hinter(view, odds, wording).deduce())
                        .cell()
                : safest;
    }

    private List<Step> explain(Cell cell) {
        return Explainer.explain(view, odds, cell, wording)
                .map(Explanation::steps)
                .orElse(List.of());
    }

    private void say(String key, Object... blanks) {
        Cell clicked = reveal.clicked();
        String number = phrases.say("number", "value", view.tile(clicked).number(), "cell", clicked);
        List<Object> all = new ArrayList<>(List.of(blanks));
        all.add("move");
        all.add(phrases.say(chord ? "review-chord" : "review-reveal", "cell", clicked, "number", number));
        sentences.add(phrases.say(key, all.toArray()));
    }

    private ReviewedMove verdict(Judgement judgement, double risk, Cell safest, List<Step> steps) {
        boolean guess = risk > 0 && risk < 1;
        if (guess && !odds.isExact()) {
            sentences.add(phrases.say("review-estimated"));
        }
        if (guess && reveal.hitMine()) {
            sentences.add(phrases.say("review-hit"));
        }
        return new ReviewedMove(
                reveal.input(),
                reveal.millis(),
                view,
                reveal.clicked(),
                opened,
                judgement,
                risk,
                odds.isExact(),
                reveal.hitMine(),
                safest,
                risk == 0 ? 0 : odds.at(safest),
                phrases.join(sentences),
                steps);
    }
}
