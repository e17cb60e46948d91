package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.mines.lesson.Lesson;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.review.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the board in play, and prepares a {@link Lesson} when the player asks for one. */
final class Coach implements StepListener<MinesInput> {
    private final MinesweeperGame game;
    private final List<MinesInput> inputs = new ArrayList<>();
    private MinesSnapshot start;
    private @Nullable Lesson lesson;

    private Coach(MinesweeperGame game) {
        this.game = game;
        this.start = game.snapshot();
    }

    static Coach following(MinesweeperGame game) {
        Coach coach = new Coach(game);
        game.addListener(coach);
        return coach;
    }

    /** Learns the moves that led to the board in play from its recording, so that a review covers earlier sittings. */
    void recall(Replay<MinesInput, MinesSnapshot> recording) {
        MinesweeperGame past = MinesweeperGame.from(recording.start());
        Coach witness = following(past);
        recording.inputs().forEach(past::step);
        start = witness.start;
        inputs.clear();
        inputs.addAll(witness.inputs);
    }

    @Override
    public void stepped(MinesInput input) {
        if (input.action() == MinesInput.Action.RESTART || input.action() == MinesInput.Action.RETRY) {
            replaced();
        } else {
            inputs.add(input);
        }
    }

    @Override
    public void rewound() {
        replaced();
    }

    @Override
    public void replaced() {
        start = game.snapshot();
        inputs.clear();
    }

    /** Prepares the explanation of a cell and returns an empty notice, or else returns why there is none. */
    String explain(Cell cell) {
        if (game.isPaused() || game.status() != BoardStatus.PLAYING) {
            return "E explains a cell while a board is in play.";
        } else if (game.board().isRevealed(cell)) {
            return "Point at a hidden cell, and E explains it.";
        }
        lesson = game.explain(cell).map(why -> Lesson.of(game.view(), why)).orElse(null);
        return lesson == null ? cell + " may be a mine or not; nothing proves either. O shows the odds." : "";
    }

    /** Prepares the review of a finished board and returns an empty notice, or else returns why there is none. */
    String review() {
        if (!game.status().isOver()) {
            return "V reviews the board once it is won or lost.";
        }
        Review review = Review.of(start, inputs);
        lesson = review.size() == 0 ? null : Lesson.of(review);
        return lesson == null ? "No move on this board was recorded." : "";
    }

    /** Hands over the lesson that was last prepared, once. */
    Optional<Lesson> takeLesson() {
        Optional<Lesson> taken = Optional.ofNullable(lesson);
        lesson = null;
        return taken;
    }
}
