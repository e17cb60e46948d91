package dev.subsoil.examples.mines.window;

import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Hint;
import java.util.List;

/** What a button above the board does. Each has a key too. */
enum Tool {
    NEW("New", 'R', "Starts on a new board"),
    HINT("Hint", 'H', "Says where to look, then why, then the answer"),
    ODDS("Odds", 'O', "Shows each cell's chance of a mine"),
    UNDO("Undo", 'U', "Takes back the last move"),
    PAUSE("Pause", 'P', "Stops the timer and hides the board"),
    RETRY("Try again", 'T', "Begins this layout again, as practice"),
    REVIEW("Review", 'V', "Judges each move of this board");

    private final String label;
    private final char key;
    private final String purpose;

    Tool(String label, char key, String purpose) {
        this.label = label;
        this.key = key;
        this.purpose = purpose;
    }

    /** Returns the buttons for a game. At its end, two that are of no more use give way. */
    static List<Tool> row(MinesweeperGame game) {
        return game.status().isOver()
                ? List.of(NEW, REVIEW, RETRY, UNDO, PAUSE)
                : List.of(NEW, HINT, ODDS, UNDO, PAUSE);
    }

    String label(Player player) {
        if (this == PAUSE && player.game().isPaused()) {
            return "Resume";
        } else if (this != HINT || player.hint().isEmpty()) {
            return label;
        }
        return player.hint()
                .flatMap(StagedHint::next)
                .map(next -> next.stage().kind() == Hint.Stage.Kind.WHY ? "Why?" : "Answer")
                .orElse("Play it");
    }

    String tip(Controls controls) {
        return purpose + " (" + (this == NEW ? Character.toUpperCase(controls.restartKey) : key) + ")";
    }

    boolean isLit(Player player) {
        return (this == ODDS && player.odds().isPresent())
                || (this == HINT && player.hint().isPresent())
                || (this == PAUSE && player.game().isPaused());
    }

    boolean isUsable(MinesweeperGame game) {
        return switch (this) {
            case NEW, RETRY, REVIEW -> true;
            case HINT -> !game.isPaused();
            case ODDS -> !game.isPaused() && game.status() == BoardStatus.PLAYING;
            case UNDO -> game.canUndo();
            case PAUSE -> game.config().allowPause() && !game.status().isOver();
        };
    }
}
