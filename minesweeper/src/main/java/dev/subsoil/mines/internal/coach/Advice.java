package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Hint.Reason;
import dev.subsoil.mines.solver.Hint.Stage;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.List;

/** The hints that rest on no argument, and so have one step: a guess, and what a game knows beyond its view. */
public final class Advice {
    private final PlayerView view;
    private final Phrases phrases;

    public Advice(PlayerView view, Wording wording) {
        this.view = view;
        this.phrases = Phrases.of(wording);
    }

    /** Names a cell that the game guarantees on a board where nothing is revealed. */
    public Hint firstMove(Cell cell) {
        String text = withFlagOff(cell, phrases.say("first-move", "cell", cell));
        List<Cell> safe = List.of(cell);
        return new Hint(
                Reason.FIRST_MOVE,
                cell,
                0,
                safe,
                List.of(),
                view.tile(cell) == Tile.FLAG ? safe : List.of(),
                List.of(),
                view.totalMines(),
                text,
                List.of(new Step(Kind.FIRST_MOVE, 0, List.of(), safe, List.of(), "", text)),
                List.of(new Stage(Stage.Kind.ANSWER, text, safe)));
    }

    /** Names a cell to guess, in words that the caller has chosen. */
    public Hint guess(Reason reason, Cell cell, double risk, int minesToFind, String words) {
        String text = withFlagOff(cell, words);
        String why = phrases.say(reason == Reason.OVER_BUDGET ? "why-estimated" : "why-guess");
        return new Hint(
                reason,
                cell,
                risk,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                minesToFind,
                text,
                List.of(new Step(Kind.GUESS, 0, List.of(), List.of(), List.of(), "", text)),
                List.of(new Stage(Stage.Kind.WHY, why, List.of()), new Stage(Stage.Kind.ANSWER, text, List.of(cell))));
    }

    /** Returns the solver's hint as it is in a game of fair or strict guessing, where a forced guess is no risk. */
    public Hint withFairGuessing(Hint hint) {
        if (hint.reason() != Reason.NO_SAFE_CELL) {
            return hint;
        }
        return guess(hint.reason(), hint.cell(), 0, hint.minesToFind(), phrases.say("guess-fair", "cell", hint.cell()));
    }

    private String withFlagOff(Cell cell, String words) {
        List<String> sentences = new ArrayList<>(List.of(words));
        if (view.tile(cell) == Tile.FLAG) {
            sentences.add(phrases.say("unflag"));
        }
        return phrases.join(sentences);
    }
}
