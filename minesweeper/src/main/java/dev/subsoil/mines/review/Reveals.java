package dev.subsoil.mines.review;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.internal.logic.IntList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The reveals among a game's inputs. A position for each would take memory by moves times cells, so it keeps a few
 * snapshots, and plays on from the nearest. Immutable.
 */
final class Reveals {
    // The snapshots hold about this many cells in all, within these bounds on their number and their distance.
    private static final int MOST_CELLS_KEPT = 8_000_000;
    private static final int MOST_SNAPSHOTS = 256;
    private static final int FEWEST_INPUTS_APART = 8;

    private final List<MinesInput> inputs;
    private final boolean laidAroundFirstClick;
    private final int inputsApart;
    private final List<MinesSnapshot> snapshots = new ArrayList<>();

    /** The index of each reveal's input. */
    private final IntList places = new IntList();

    /** Plays a game through inputs that will not change. */
    Reveals(MinesweeperGame game, List<MinesInput> inputs, boolean laidAroundFirstClick) {
        int cells = game.board().width() * game.board().height();
        this.inputs = inputs;
        this.laidAroundFirstClick = laidAroundFirstClick;
        this.inputsApart = FEWEST_INPUTS_APART + inputs.size() / Math.min(MOST_SNAPSHOTS, MOST_CELLS_KEPT / cells);
        for (int input = 0; input < inputs.size(); input++) {
            if (input % inputsApart == 0) {
                snapshots.add(game.snapshot());
            }
            if (play(game, input) != null) {
                places.add(input);
            }
        }
    }

    int size() {
        return places.size();
    }

    /** Returns the reveals from one on. */
    Iterator<Reveal> from(int first) {
        return new Iterator<>() {
            private int next = first;
            private int input = first < size() ? places.get(first) / inputsApart * inputsApart : 0;
            private @Nullable MinesweeperGame game;

            @Override
            public boolean hasNext() {
                return next < size();
            }

            @Override
            public Reveal next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("the review has no more moves");
                }
                MinesweeperGame playing =
                        game != null ? game : MinesweeperGame.from(snapshots.get(input / inputsApart));
                game = playing;
                Reveal reveal = null;
                while (reveal == null || reveal.input() < places.get(next)) {
                    reveal = play(playing, input++);
                }
                next++;
                return reveal;
            }
        };
    }

    /** Plays one input, and returns it as a reveal if it is a click that opened something. */
    private @Nullable Reveal play(MinesweeperGame game, int index) {
        MinesInput input = inputs.get(index);
        Board before = game.board();
        game.replayStep(input);
        boolean hit = game.drain().stream().anyMatch(MinesEvent.MineTriggered.class::isInstance);
        boolean clicks = input.action() == MinesInput.Action.REVEAL || input.action() == MinesInput.Action.CHORD;
        if (!clicks || (!hit && game.board().hiddenSafeCells() == before.hiddenSafeCells())) {
            return null;
        }
        boolean guaranteed =
                !hit && before.status() == BoardStatus.READY && (laidAroundFirstClick || protectsFirstClick(before));
        return new Reveal(
                index,
                game.elapsedMillis(),
                before.view(),
                input.cell().get(),
                guaranteed,
                before.config().guessing(),
                hit);
    }

    private static boolean protectsFirstClick(Board board) {
        return !board.isLaid() && (board.config().noGuess() || board.config().firstClick() != FirstClick.UNPROTECTED);
    }
}
