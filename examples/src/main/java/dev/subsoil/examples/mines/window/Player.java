package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.examples.mines.art.BoardPicture;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    private @Nullable StagedHint hint;
    private @Nullable Summary summary;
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
        if (!game.board().contains(cursor)) {
            cursor = game.board().geometry().cells().get(0);
        }
    }

    /** Sets the record of earlier sittings. */
    void compareWith(Statistics record) {
        earlier = record;
        summary = null;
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
        if (button == controls.flagButton) {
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
            use(Tool.NEW);
            return;
        }
        switch (code) {
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> move(Direction.LEFT);
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> move(Direction.RIGHT);
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> move(Direction.UP);
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> move(Direction.DOWN);
            case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER -> {
                usingKeys = true;
                answer().ifPresentOrElse(this::playHint, this::open);
            }
            case KeyEvent.VK_F -> {
                usingKeys = true;
                flag();
            }
            case KeyEvent.VK_H -> showHint();
            case KeyEvent.VK_E ->
                notice = coach.explain(answer().isPresent() || usingKeys || pointer == null ? cursor : pointer);
            case KeyEvent.VK_V -> use(Tool.REVIEW);
            case KeyEvent.VK_O -> use(Tool.ODDS);
            case KeyEvent.VK_U -> use(Tool.UNDO);
            case KeyEvent.VK_Y -> act(MinesInput.REDO);
            case KeyEvent.VK_P -> use(Tool.PAUSE);
            case KeyEvent.VK_T -> use(Tool.RETRY);
            default -> pressOther(code);
        }
    }

    /** Takes a click on a button. */
    void use(Tool tool) {
        leaving = false;
        switch (tool) {
            case NEW, RETRY -> {
                bossPresses = tool == Tool.NEW ? 0 : bossPresses;
                oddsWanted = false;
                act(tool == Tool.NEW ? MinesInput.RESTART : MinesInput.RETRY);
            }
            case HINT -> answer().ifPresentOrElse(this::playHint, this::showHint);
            case ODDS -> {
                oddsWanted = !oddsWanted;
                notice = hint == null ? "" : notice;
                updateOdds();
            }
            case UNDO -> act(MinesInput.UNDO);
            case PAUSE -> togglePause();
            case REVIEW -> notice = coach.review();
        }
    }

    private void pressOther(int code) {
        if (!controls.bossKey) {
            leaving = code == KeyEvent.VK_ESCAPE;
            return;
        }
        bossPresses++;
        leaving = bossPresses >= controls.exitPresses;
        notice =
                "That key has no job. " + (controls.exitPresses - bossPresses) + " more like it will close the window.";
    }

    /** The cursor passes over holes, and round the edge of a board that wraps. */
    private void move(Direction direction) {
        usingKeys = true;
        Geometry geometry = game.board().geometry();
        Stream.iterate(cursor.neighbor(direction), place -> place.neighbor(direction))
                .limit(Math.max(geometry.width(), geometry.height()))
                .flatMap(place -> geometry.resolve(place).stream())
                .findFirst()
                .ifPresent(cell -> cursor = cell);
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
        summary = null;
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

    /** Each call gives a little more away, and only the answer moves the cursor. */
    private void showHint() {
        hint = hint == null
                ? game.hint().map(whole -> new StagedHint(whole, 0)).orElse(null)
                : hint.next().orElse(hint);
        if (hint != null) {
            notice = hint.notice();
            answer().ifPresent(shown -> cursor = shown.cell());
        }
    }

    private Optional<Hint> answer() {
        return hint().filter(StagedHint::isAnswer).map(StagedHint::whole);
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
        return game.status() == BoardStatus.WON ? BoardPicture.flagged(game.view()) : game.view();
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

    /** Returns whether the last key was one that closes the window. */
    boolean wantsToLeave() {
        return leaving;
    }

    Optional<StagedHint> hint() {
        return Optional.ofNullable(hint);
    }

    Optional<Probabilities> odds() {
        return Optional.ofNullable(odds);
    }

    /** Returns the cell that must be in sight: one that a hint points at, or else the cursor. */
    Cell focus() {
        return hint().filter(shown -> !shown.isAnswer())
                .flatMap(shown -> shown.stage().cells().stream().findFirst())
                .orElse(cursor);
    }

    /** Returns how the board ended, unless there is something else to say. */
    Optional<Summary> summary() {
        if (summary == null && game.status().isOver()) {
            summary = Summary.of(game, earlier);
        }
        return Optional.ofNullable(notice.isEmpty() ? summary : null);
    }

    /** Returns the sentence under the board. */
    String message() {
        if (!notice.isEmpty() || game.isPaused() || game.status().isOver()) {
            return notice;
        } else if (odds != null) {
            boolean spared = game.config().guessing() != Guessing.LUCK
                    && odds.isExact()
                    && odds.safeCells().isEmpty();
            return (odds.isExact() ? "The exact" : "An estimated") + " chance of a mine, in percent. O hides it."
                    + (spared ? " Nothing is certain, so any cell under 100 will be safe." : "");
        }
        return unusualRules(game.config()) + Controls.HELP + ", " + Character.toUpperCase(controls.restartKey)
                + " new board" + (controls.bossKey ? "." : ", Esc leaves.");
    }

    private static String unusualRules(BoardConfig config) {
        String guessing = switch (config.guessing()) {
            case LUCK -> "";
            case FAIR -> "When nothing is certain, your guess is safe. ";
            case STRICT -> "When nothing is certain, your guess is safe, but a needless one is a mine. ";
        };
        return (config.wrap() ? "The edges meet: the shaded rim shows the other side. " : "") + guessing;
    }
}
