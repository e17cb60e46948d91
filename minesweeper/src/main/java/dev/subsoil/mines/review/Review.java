package dev.subsoil.mines.review;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.solver.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The reveals and chords of a recorded game, each judged by what the player could see at the time. Flags, clicks that
 * opened nothing, and moves made again by redo are left out. A move that was later undone is judged like any other.
 *
 * <pre>{@code
 * for (ReviewedMove move : Review.of(replay).moves()) {
 *     if (move.judgement() != Judgement.CERTAIN) {
 *         show(move.view(), move.sentence(), move.steps());
 *     }
 * }
 * }</pre>
 *
 * <p>Making a review only plays the game through. A move is judged when it is asked for, so a host can judge one a
 * frame. A review is immutable. It does not check a replay's claims; {@link Replay#verify} does that.
 */
public final class Review {
    private final List<Reveal> reveals;
    private final Wording wording;

    private Review(List<Reveal> reveals, Wording wording) {
        this.reveals = reveals;
        this.wording = wording;
    }

    /**
     * Reviews a replay of any format. In another program's replay a first click that hit no mine counts as protected.
     *
     * @throws InvalidDataException if the file holds no replay
     */
    public static Review of(MinesFile file) {
        if (file instanceof MinesFile.OfReplay recording) {
            return of(recording.replay());
        } else if (file instanceof MouseReplay replay) {
            return play(MinesweeperGame.of(replay.start()), replay.inputs(), true);
        }
        throw new InvalidDataException("file", "it holds no replay, so there are no moves to review");
    }

    /** Reviews a replay that this library recorded. */
    public static Review of(Replay<MinesInput, MinesSnapshot> replay) {
        return of(replay.start(), replay.inputs());
    }

    /**
     * Reviews the steps that followed a snapshot, such as a listener has collected.
     *
     * @throws IllegalArgumentException if an input's cell is outside the board
     */
    public static Review of(MinesSnapshot start, List<MinesInput> inputs) {
        return play(MinesweeperGame.from(start), inputs, false);
    }

    private static Review play(MinesweeperGame game, List<MinesInput> inputs, boolean laidAroundFirstClick) {
        List<Reveal> reveals = new ArrayList<>();
        int index = 0;
        for (MinesInput input : inputs) {
            Board before = game.board();
            game.step(input);
            List<MinesEvent> events = game.drain();
            boolean hit = events.stream().anyMatch(MinesEvent.MineTriggered.class::isInstance);
            boolean clicks = input.action() == MinesInput.Action.REVEAL || input.action() == MinesInput.Action.CHORD;
            if (clicks && (hit || game.board().hiddenSafeCells() < before.hiddenSafeCells())) {
                boolean guaranteed = !hit
                        && before.status() == BoardStatus.READY
                        && (laidAroundFirstClick || protectsFirstClick(before));
                reveals.add(new Reveal(
                        index, game.elapsedMillis(), before.view(), input.cell().get(), guaranteed, hit));
            }
            index++;
        }
        return new Review(reveals, Wording.english());
    }

    private static boolean protectsFirstClick(Board board) {
        return !board.isLaid() && (board.config().noGuess() || board.config().firstClick() != FirstClick.UNPROTECTED);
    }

    /** Returns this review in another wording than English. */
    public Review withWording(Wording other) {
        return new Review(reveals, Objects.requireNonNull(other, "wording"));
    }

    /** Returns how many moves there are to judge. */
    public int size() {
        return reveals.size();
    }

    /**
     * Judges one move, afresh at each call.
     *
     * @throws IllegalArgumentException unless the index is from 0 to one less than {@link #size}
     */
    public ReviewedMove move(int index) {
        if (index < 0 || index >= size()) {
            throw new IllegalArgumentException("index: " + index + " is out of range; "
                    + (size() == 0 ? "the review has no moves" : "it must be 0 to " + (size() - 1)));
        }
        return new Judge(reveals.get(index), wording).judge();
    }

    /** Judges every move, in the order of play. */
    public List<ReviewedMove> moves() {
        List<ReviewedMove> moves = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            moves.add(move(index));
        }
        return Collections.unmodifiableList(moves);
    }
}
