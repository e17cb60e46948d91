package dev.subsoil.examples.mines.lesson;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.review.Judgement;
import dev.subsoil.mines.review.Review;
import dev.subsoil.mines.review.ReviewedMove;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A reader's place in a review or an explanation: a page for each move, and a step on that page. It draws nothing. */
public final class Lesson {
    /**
     * One position and what is said about it.
     *
     * @param title the heading
     * @param view the position
     * @param subjects the cells that it is about
     * @param judgement what opening them was, or would be, worth
     * @param sentence what is said before the steps
     * @param steps the steps of the explanation
     */
    public record Page(
            String title,
            PlayerView view,
            List<Cell> subjects,
            Judgement judgement,
            String sentence,
            List<Step> steps) {}

    private final int size;
    private final IntFunction<Page> pages;
    private final List<Judgement> judgements = new ArrayList<>();
    private int index;
    private Page page;

    /** How many steps of the page have been read; the last of them is the one on show. */
    private int stepsRead;

    private Lesson(int size, IntFunction<Page> pages, int first) {
        this.size = size;
        this.pages = pages;
        this.index = first;
        this.page = pages.apply(first);
    }

    /** Opens a review that has moves: at the last if that hit a mine, or else at the first. */
    public static Lesson of(Review review) {
        int last = review.size() - 1;
        return new Lesson(
                review.size(),
                index -> {
                    ReviewedMove move = review.move(index);
                    String title = "Move " + (index + 1) + " of " + review.size() + ": " + name(move.judgement());
                    return new Page(title, move.view(), move.opened(), move.judgement(), move.sentence(), move.steps());
                },
                review.move(last).hitMine() ? last : 0);
    }

    public static Lesson of(PlayerView view, Explanation explanation) {
        Page only = new Page(
                "Why " + explanation.cell() + (explanation.mine() ? " is a mine" : " is safe"),
                view,
                List.of(explanation.cell()),
                explanation.mine() ? Judgement.MISTAKE : Judgement.CERTAIN,
                "Each step outlines the numbers that it uses, and marks the cells that it settles.",
                explanation.steps());
        Lesson lesson = new Lesson(1, index -> only, 0);
        lesson.readTo(1);
        return lesson;
    }

    public static String name(Judgement judgement) {
        return Labels.word(judgement).replace('-', ' ');
    }

    public int size() {
        return size;
    }

    public int index() {
        return index;
    }

    public Page page() {
        return page;
    }

    int stepsRead() {
        return stepsRead;
    }

    public void turnTo(int wanted) {
        int within = Math.max(0, Math.min(size - 1, wanted));
        if (within != index) {
            index = within;
            page = pages.apply(index);
            stepsRead = 0;
        }
    }

    public void readTo(int steps) {
        stepsRead = Math.max(0, Math.min(page.steps.size(), steps));
    }

    /** Turns to the next move that was not certain, going round from the end to the start. */
    public void turnToNextRisk() {
        IntStream.rangeClosed(1, size)
                .map(ahead -> (index + ahead) % size)
                .filter(other -> judgement(other) != Judgement.CERTAIN)
                .findFirst()
                .ifPresent(this::turnTo);
    }

    private Judgement judgement(int other) {
        while (judgements.size() <= other) {
            judgeOneMore();
        }
        return judgements.get(other);
    }

    /** Adds to the {@link #judgements}, and returns whether there was a move left to judge. */
    boolean judgeOneMore() {
        return judgements.size() < size && judgements.add(pages.apply(judgements.size()).judgement);
    }

    /** Returns the judgements of the first moves, as far as they have been made. */
    List<Judgement> judgements() {
        return judgements;
    }

    /** Returns the steps so far whose conclusions still stand: a refuted supposition takes its consequences with it. */
    public List<Step> standingSteps() {
        List<Step> standing = new ArrayList<>();
        for (Step step : page.steps.subList(0, stepsRead)) {
            standing.removeIf(earlier -> earlier.depth() > step.depth());
            standing.add(step);
        }
        return standing;
    }
}
