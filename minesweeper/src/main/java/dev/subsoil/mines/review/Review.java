package dev.subsoil.mines.review;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.solver.Wording;
import java.util.AbstractList;
import java.util.Iterator;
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
 * frame. Its memory grows with the moves, and not with moves times cells. A review is immutable. It does not check a replay's claims; {@link Replay#verify} does that.
 */
public final class Review {
    private final Reveals reveals;
    private final Wording wording;

    private Review(Reveals reveals, Wording wording) {
        this.reveals = reveals;
        this.wording = wording;
    }

    /**
     * Reviews a replay of any format. In another program's replay a first click that hit no mine counts as protected.
     *
     * @throws InvalidDataException if the file holds no replay
     */
    public static Review of(MinesFile file) {
        if (file.recording().isPresent()) {
            return of(file.recording().get());
        } else if (file instanceof MouseReplay replay) {
            return play(MinesweeperGame.of(replay.start()), replay.inputs(), true);
        }
        throw new InvalidDataException("file", "it holds no replay, so there are no moves to review");
    }

    /** Reviews a replay that this library recorded. */
    public static Review of(Replay<MinesInput, MinesSnapshot> replay) {
        return play(MinesweeperGame.from(replay.start()), replay.inputs(), false);
    }

    /**
     * Reviews the steps that followed a snapshot, such as a listener has collected.
     *
     * @throws IllegalArgumentException if an input's cell is outside the board
     */
    public static Review of(MinesSnapshot start, List<MinesInput> inputs) {
        return play(MinesweeperGame.from(start), List.copyOf(inputs), false);
    }

    private static Review play(MinesweeperGame game, List<MinesInput> inputs, boolean laidAroundFirstClick) {
        return new Review(new Reveals(game, inputs, laidAroundFirstClick), Wording.english());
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
        return new Judge(reveals.from(index).next(), wording).judge();
    }

    /** Returns the moves in the order of play. The list keeps none: it judges a move each time that it is read. */
    public List<ReviewedMove> moves() {
        return new AbstractList<>() {
            @Override
            public int size() {
                return reveals.size();
            }

            @Override
            public ReviewedMove get(int index) {
                if (index < 0 || index >= size()) {
                    throw new IndexOutOfBoundsException(
                            "index " + index + " is outside a list of " + size() + " moves");
                }
                return move(index);
            }

            @Override
            public Iterator<ReviewedMove> iterator() {
                Iterator<Reveal> unjudged = reveals.from(0);
                return new Iterator<>() {
                    @Override
                    public boolean hasNext() {
                        return unjudged.hasNext();
                    }

                    @Override
                    public ReviewedMove next() {
                        return new Judge(unjudged.next(), wording).judge();
                    }
                };
            }
        };
    }
}
