package dev.subsoil.examples.mines.field;

import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.kit.AutoMode;
import dev.subsoil.mines.kit.MineField;
import dev.subsoil.mines.kit.TilePosition;
import dev.subsoil.mines.view.Tile;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;

/** A whole game made from the construction kit: {@link MineField} for the rules, {@link KitScreen} for the rest. */
public final class MinefieldGame {
    private record Button(String label, String purpose) {}

    private static final List<Button> BUTTONS = List.of(
            new Button("Auto off", "You make every move yourself."),
            new Button("Auto mark", "Marks the covered tiles around a number that needs them all."),
            new Button("Auto open", "Uncovers the rest around a number that has all its markers."),
            new Button("Auto both", "Marks and uncovers, until the numbers tell no more."),
            new Button("Edit mines", "Shows the mines, and lets you plant and remove them. Click again to play."),
            new Button("Show nulls", "Uncovers every tile that has no mine beside it, to give you a start."),
            new Button("Show mines", "Gives up, and shows where the mines are."),
            new Button("New field", "Lays new mines, and starts again."));
    private static final int EDIT = 5;
    private static final int SHOW_NULLS = 6;
    private static final int SHOW_MINES = 7;
    private static final int NEW_FIELD = 8;

    private final FieldJournal journal;
    private AutoMode mode = AutoMode.NOTHING;
    private boolean editing;

    /** Why the mines are on show, or empty while the field is in play. */
    private String ending = "";

    MinefieldGame(FieldJournal journal) {
        this.journal = journal;
    }

    /**
     * Opens the window and returns; any thread may call it. The game has a thread of its own.
     *
     * @param oneIn each tile's chance of a mine is one in this
     * @param onClosed runs on Swing's thread once the player has left
     * @throws dev.subsoil.core.SubsoilException if there is no display
     */
    public static void open(long seed, int oneIn, Runnable onClosed) {
        open(new FieldJournal(seed, oneIn), onClosed);
    }

    static void open(FieldJournal journal, Runnable onClosed) {
        KitScreen screen = KitScreen.open("Subsoil mine field");
        Runnable loop = () -> {
            try (screen) {
                new MinefieldGame(journal).play(MineField.create(journal.seed()), screen);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } finally {
                SwingUtilities.invokeLater(onClosed);
            }
        };
        new Thread(loop, "mine field").start();
    }

    void play(MineField field, KitScreen screen) throws InterruptedException {
        pressButton(field, NEW_FIELD);
        journal.clicks().forEach(click -> take(field, click));
        draw(field, screen);
        for (var click = screen.waitMouse(); click.isPresent(); click = screen.waitMouse()) {
            boolean wasCleared = isCleared(field);
            if (click.get().button() == -NEW_FIELD) {
                journal.beforeNewField();
            }
            take(field, click.get());
            journal.add(click.get(), editing || (ending.isEmpty() && !isCleared(field)));
            if (isCleared(field) && !wasCleared) {
                screen.victory();
            }
            draw(field, screen);
        }
    }

    /** Returns whether the screen could have given a click. */
    static boolean takes(KitScreen.Click click) {
        return click.button() >= -BUTTONS.size()
                && click.button() <= KitScreen.MIDDLE
                && new Rectangle(1, 1, TilePosition.COLUMNS, TilePosition.ROWS).contains(click.x(), click.y());
    }

    private void take(MineField field, KitScreen.Click click) {
        if (click.button() < 0) {
            pressButton(field, -click.button());
        } else {
            clickTile(field, click.x(), click.y(), click.button() == KitScreen.LEFT);
        }
        if (!editing && ending.isEmpty() && field.autoProcess(mode).isPresent()) {
            end(field, "A wrong marker made the automatic play uncover a mine.");
        }
    }

    private void pressButton(MineField field, int id) {
        switch (id) {
            case EDIT -> {
                editing = !editing;
                ending = "";
            }
            case SHOW_NULLS -> field.showNulls();
            case SHOW_MINES -> end(field, "These are the mines.");
            case NEW_FIELD -> {
                field.drawField(3, 4, 38, 22);
                field.plantMines(journal.oneIn());
                ending = "";
            }
            default -> mode = AutoMode.of(id - 1);
        }
    }

    private void clickTile(MineField field, int x, int y, boolean left) {
        if (editing && left) {
            field.plantMine(x, y);
        } else if (editing) {
            field.removeMine(x, y);
        } else if (!left) {
            field.toggleMarker(x, y);
        } else if (field.reveal(x, y) == Tile.TRIGGERED_MINE) {
            end(field, "You uncovered a mine.");
        }
    }

    private void end(MineField field, String cause) {
        int wrong = field.showMines().size();
        if (ending.isEmpty()) {
            ending = cause + (wrong == 0 ? "" : " A red X was a wrong marker.") + " New field starts again.";
        }
    }

    /** The kit has no winning. Here it takes a marker on every mine, and every other tile uncovered. */
    private static boolean isCleared(MineField field) {
        return field.isDone()
                && tiles().map(at -> field.status(at.x(), at.y())).allMatch(tile -> tile.mine() == tile.marked());
    }

    private static Stream<TilePosition> tiles() {
        return IntStream.range(0, TilePosition.COLUMNS * TilePosition.ROWS)
                .mapToObj(i -> new TilePosition(1 + i % TilePosition.COLUMNS, 1 + i / TilePosition.COLUMNS));
    }

    private void draw(MineField field, KitScreen screen) {
        screen.clear();
        screen.drawField(field);
        tiles().filter(at -> editing && field.status(at.x(), at.y()).mine())
                .forEach(at -> screen.drawMine(at.x(), at.y()));
        for (int id = 1; id <= BUTTONS.size(); id++) {
            boolean lit = id == EDIT ? editing : id == mode.ordinal() + 1;
            screen.drawButton(
                    id,
                    BUTTONS.get(id - 1).label,
                    lit ? Color.YELLOW : Color.DARK_GRAY,
                    4 * id + (id < EDIT ? -1 : 3),
                    2);
            screen.explainButton(id, BUTTONS.get(id - 1).purpose);
        }
        screen.drawCaption(caption(field), 24);
        screen.drawCaption("Point at a button to read what it does.", TilePosition.ROWS);
    }

    String caption(MineField field) {
        String mines = Labels.count(field.mineCount(), "mine", "mines") + ". ";
        if (editing) {
            return mines + "Left plants a mine, right removes one.";
        } else if (isCleared(field)) {
            return mines + "The field is clear!";
        } else if (!ending.isEmpty()) {
            return ending;
        } else if (tiles().anyMatch(at ->
                field.tile(at.x(), at.y()) == Tile.MINE || field.tile(at.x(), at.y()) == Tile.TRIGGERED_MINE)) {
            return mines + "Some are on show, so this field cannot be won. New field starts again.";
        }
        return mines
                + (field.isDone()
                        ? "Every tile is uncovered or marked, but a marker is wrong."
                        : "Left uncovers, right marks. Mark every mine and uncover the rest to win.");
    }
}
