package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns clicks and keys into a game's inputs, and keeps what the window shows beside the board. It draws nothing. */
final class Player {
    private final MinesweeperGame game;
    private final Controls controls;
    private final Consumer<MinesEvent> events;
    private final Consumer<MinesInput> hand;
    private final Coach coach;

    private Statistics earlier = Statistics.EMPTY;
    private Cell cursor;
    private @Nullable Cell pointer;
    private boolean usingKeys;
    private int bossPresses;
    private boolean leaving;
    private boolean oddsWanted;
    private @Nullable Probabilities odds;
    private @Nullable Hint hint;
    private String notice = "";

    Player(MinesweeperGame game, Controls controls, Consumer<MinesEvent> events) {
        this(game, controls, events, input -> game.tick(0, input));
    }

    /** Makes a player whose inputs reach the game through a hand, which may hold one back. */
    Player(MinesweeperGame game, Controls controls, Consumer<MinesEvent> events, Consumer<MinesInput> hand) {
        this.events = events;
        this.game = game;
        this.controls = controls;
        this.hand = hand;
        this.coach = Coach.following(game);
        this.cursor = Cell.of(game.board().width() / 2, game.board().height() / 2);
    }

    /** Sets the record of earlier sittings. */
    void compareWith(Statistics record) {
        earlier = record;
    }

    /** Writes under the board until the next move. */
    void tell(String message) {
        notice = message.lines().findFirst().orElse("");
    }

    /** Takes a mouse button: 0 left, 1 middle or 2 right. */
    void click(int button, Cell cell) {
        leaving = false;
        cursor = cell;
        usingKeys = false;
        if (game.isPaused()) {
            act(MinesInput.RESUME);
        } else if (button == controls.flagButton) {
            flag();
        } else if (button == controls.revealButton) {
            open();
        } else {
            act(MinesInput.chord(cell));
        }
    }

    /** Takes the cell that the mouse has moved onto, or null. */
    void point(@Nullable Cell cell) {
        pointer = cell;
        usingKeys &= cell == null;
    }

    /** Takes one press of a key, by its {@link KeyEvent} code and its character. */
    void press(int code, char key) {
        leaving = false;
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
                hint().ifPresentOrElse(this::playHint, this::open);
            }
            case KeyEvent.VK_F -> {
                usingKeys = true;
                flag();
            }
            case KeyEvent.VK_H -> showHint();
            case KeyEvent.VK_E ->
                notice = coach.explain(hint != null || usingKeys || pointer == null ? cursor : pointer);
            case KeyEvent.VK_V -> notice = coach.review();
            case KeyEvent.VK_O -> {
                oddsWanted = !oddsWanted;
                notice = hint == null ? "" : notice;
                updateOdds();
            }
            case KeyEvent.VK_U -> act(MinesInput.UNDO);
            case KeyEvent.VK_Y -> act(MinesInput.REDO);
            case KeyEvent.VK_P -> togglePause();
            case KeyEvent.VK_T -> {
                oddsWanted = false;
                act(MinesInput.RETRY);
            }
            default -> {
                bossPresses++;
                leaving = bossPresses >= controls.exitPresses;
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

    private void flag() {
        act(game.view().tile(cursor).isNumber() ? MinesInput.flagAround(cursor) : MinesInput.toggleFlag(cursor));
    }

    /** The hint put the cursor where it is, so Space must not set off a mine that it names. */
    private void playHint(Hint played) {
        boolean mine = played.mines().contains(cursor);
        if (mine && game.view().tile(cursor) == Tile.QUESTION) {
            act(MinesInput.toggleFlag(cursor));
        }
        if ((mine || played.cell().equals(cursor)) && mine != game.board().isFlagged(cursor)) {
            act(MinesInput.toggleFlag(cursor));
        }
        if (!mine) {
            open();
        }
    }

    private void togglePause() {
        act(game.isPaused() ? MinesInput.RESUME : MinesInput.PAUSE);
        if (!game.config().allowPause()) {
            notice = "This game allows no pause.";
        }
    }

    private void act(MinesInput input) {
        hint = null;
        notice = "";
        hand.accept(input);
        for (MinesEvent event : game.drain()) {
            if (event instanceof MinesEvent.NoBoardFound failure) {
                notice = "No board was laid: " + failure.message();
            } else if (event instanceof MinesEvent.LifeLost life) {
                notice = "That was a mine. You have " + Labels.count(life.lives(), "life", "lives") + " left.";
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

    /** Returns the tiles to draw: once the board is won, each mine has a flag. */
    PlayerView view() {
        PlayerView view = game.view();
        if (game.status() != BoardStatus.WON) {
            return view;
        }
        return PlayerView.of(
                view.geometry(), view.totalMines(), cell -> view.tile(cell).isCovered() ? Tile.FLAG : view.tile(cell));
    }

    int minesLeft() {
        return game.status() == BoardStatus.WON ? 0 : game.minesLeft();
    }

    Cell cursor() {
        return cursor;
    }

    boolean isUsingKeys() {
        return usingKeys;
    }

    /** Returns whether the last key was the boss key that closes the window. */
    boolean wantsToLeave() {
        return leaving;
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
            return Captions.ending(game, earlier) + " V reviews it, T tries it again, " + restart;
        } else if (odds != null) {
            return (odds.isExact() ? "The exact" : "An estimated") + " chance of a mine, in percent. O hides it.";
        }
        return Controls.HELP + ", " + restart;
    }
}
