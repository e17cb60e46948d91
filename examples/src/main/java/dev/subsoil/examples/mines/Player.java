package dev.subsoil.examples.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Probabilities;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns clicks and keys into a game's inputs, and keeps what the window shows beside the board. It draws nothing. */
final class Player {
    private final MinesweeperGame game;
    private final Controls controls;
    private final Consumer<MinesEvent> events;
    private final Coach coach;

    private Cell cursor;
    private @Nullable Cell pointer;
    private boolean usingKeys;
    private int bossPresses;
    private boolean oddsWanted;
    private @Nullable Probabilities odds;
    private @Nullable Hint hint;
    private String notice = "";

    Player(MinesweeperGame game, Controls controls, Consumer<MinesEvent> events) {
        this.events = events;
        this.game = game;
        this.controls = controls;
        this.coach = Coach.following(game);
        this.cursor = Cell.of(game.board().width() / 2, game.board().height() / 2);
    }

    /** Takes a mouse button: 0 left, 1 middle or 2 right. */
    void click(int button, Cell cell) {
        cursor = cell;
        usingKeys = false;
        if (game.isPaused()) {
            act(MinesInput.RESUME);
        } else if (button == controls.flagButton) {
            act(MinesInput.toggleFlag(cell));
        } else if (button == controls.revealButton) {
            open();
        } else {
            act(MinesInput.chord(cell));
        }
    }

    /** Takes the cell that the mouse has moved onto, or null. */
    void point(@Nullable Cell cell) {
        pointer = cell;
    }

    /** Takes a key, by its {@link KeyEvent} code and its character. */
    void press(int code, char key) {
        if (controls.isRestart(key)) {
            bossPresses = 0;
            oddsWanted = false;
            act(MinesInput.RESTART);
            return;
        }
        switch (code) {
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> move(Direction.LEFT);
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> move(Direction.RIGHT);
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> move(Direction.UP);
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> move(Direction.DOWN);
            case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER -> {
                usingKeys = true;
                if (hint != null && hint.mines().contains(cursor)) {
                    act(MinesInput.toggleFlag(cursor)); // The hint put the cursor there, so Space must not set it off.
                } else {
                    if (hint != null
                            && hint.cell().equals(cursor)
                            && game.board().isFlagged(cursor)) {
                        act(MinesInput.toggleFlag(cursor));
                    }
                    open();
                }
            }
            case KeyEvent.VK_F -> {
                usingKeys = true;
                act(MinesInput.toggleFlag(cursor));
            }
            case KeyEvent.VK_H -> showHint();
            case KeyEvent.VK_E ->
                notice = coach.explain(hint != null || usingKeys || pointer == null ? cursor : pointer);
            case KeyEvent.VK_V -> notice = coach.review();
            case KeyEvent.VK_O -> {
                oddsWanted = !oddsWanted;
                updateOdds();
            }
            case KeyEvent.VK_U -> act(MinesInput.UNDO);
            case KeyEvent.VK_Y -> act(MinesInput.REDO);
            case KeyEvent.VK_P -> act(game.isPaused() ? MinesInput.RESUME : MinesInput.PAUSE);
            // These are half of a key press, such as the one that switches windows.
            case KeyEvent.VK_SHIFT,
                    KeyEvent.VK_CONTROL,
                    KeyEvent.VK_ALT,
                    KeyEvent.VK_ALT_GRAPH,
                    KeyEvent.VK_META,
                    KeyEvent.VK_WINDOWS -> {}
            default -> {
                bossPresses++;
                notice = "That key has no job. " + (controls.exitPresses - bossPresses)
                        + " more like it will close the window.";
            }
        }
    }

    private void move(Direction direction) {
        usingKeys = true;
        if (game.board().contains(cursor.neighbor(direction))) {
            cursor = cursor.neighbor(direction);
        }
    }

    private void open() {
        act(game.view().tile(cursor).isNumber() ? MinesInput.chord(cursor) : MinesInput.reveal(cursor));
    }

    private void act(MinesInput input) {
        hint = null;
        notice = "";
        game.tick(0, input);
        for (MinesEvent event : game.drain()) {
            if (event instanceof MinesEvent.NoBoardFound failure) {
                notice = "The generator " + failure.message();
            }
            events.accept(event);
        }
        updateOdds();
    }

    private void showHint() {
        hint = game.hint().orElse(null);
        if (hint != null) {
            cursor = hint.cell();
            notice = Coach.notice(hint);
        }
    }

    private void updateOdds() {
        odds = oddsWanted ? game.probabilities().orElse(null) : null;
    }

    MinesweeperGame game() {
        return game;
    }

    Coach coach() {
        return coach;
    }

    Cell cursor() {
        return cursor;
    }

    boolean isUsingKeys() {
        return usingKeys;
    }

    boolean wantsToLeave() {
        return bossPresses >= controls.exitPresses;
    }

    Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }

    Optional<Probabilities> odds() {
        return Optional.ofNullable(odds);
    }

    /** Returns the sentence under the board. */
    String message() {
        String restart = Character.toUpperCase(controls.restartKey) + " restarts.";
        if (!notice.isEmpty()) {
            return notice;
        } else if (game.isPaused()) {
            return "Paused. P or a click carries on.";
        } else if (game.status().isOver()) {
            BoardMetrics metrics = BoardMetrics.of(game.board());
            return (game.status() == BoardStatus.WON
                            ? "Cleared! 3BV "
                            : "That was a mine. 3BV " + metrics.solvedBbbv() + " of ")
                    + metrics.bbbv() + ", in " + game.clicks() + " clicks. V reviews it, " + restart;
        } else if (odds != null) {
            return (odds.isExact() ? "The exact" : "An estimated") + " chance of a mine, in percent. O hides it.";
        }
        return Controls.HELP + ", " + restart;
    }
}
