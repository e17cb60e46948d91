package dev.subsoil.examples.mines;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.kit.AutoMode;
import dev.subsoil.mines.kit.MineField;
import dev.subsoil.mines.kit.TilePosition;
import dev.subsoil.mines.view.Tile;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A whole game made from the construction kit: {@link MineField} for the rules, {@link KitScreen} for the rest. */
@Command(
        name = "minefield",
        description = "Plays a game built from the construction kit, with a mine editor. Escape quits.")
public final class PlayMinefieldCommand implements Callable<Integer> {
    private static final List<String> BUTTONS = List.of(
            "Auto off", "Auto mark", "Auto open", "Auto both", "Edit mines", "Show nulls", "Show mines", "New field");
    private static final int EDIT = 5;
    private static final int SHOW_NULLS = 6;
    private static final int SHOW_MINES = 7;
    private static final int NEW_FIELD = 8;

    @Option(names = "--seed", paramLabel = "N", description = "Decides where the mines go (default: a fresh one).")
    private long seed = System.nanoTime();

    @Option(
            names = "--one-in",
            paramLabel = "N",
            description = "Each tile's chance of a mine is one in N (default: 7).")
    private int oneIn = 7;

    private AutoMode mode = AutoMode.NOTHING;
    private boolean editing;

    @Override
    public Integer call() throws InterruptedException {
        if (oneIn < 1) {
            throw new SubsoilException("--one-in " + oneIn + " is too small; it must be 1 or more");
        }
        MineField field = MineField.create(seed);
        try (KitScreen screen = KitScreen.open("Subsoil mine field")) {
            play(field, screen);
        }
        return 0;
    }

    void play(MineField field, KitScreen screen) throws InterruptedException {
        pressButton(field, NEW_FIELD);
        draw(field, screen);
        for (var click = screen.waitMouse(); click.isPresent(); click = screen.waitMouse()) {
            boolean wasCleared = isCleared(field);
            if (click.get().button() < 0) {
                pressButton(field, -click.get().button());
            } else {
                clickTile(field, click.get().x(), click.get().y(), click.get().button() == KitScreen.LEFT);
            }
            if (!editing && field.autoProcess(mode).isPresent()) {
                field.showMines();
            }
            if (isCleared(field) && !wasCleared) {
                screen.victory();
            }
            draw(field, screen);
        }
    }

    private void pressButton(MineField field, int id) {
        switch (id) {
            case EDIT -> editing = !editing;
            case SHOW_NULLS -> field.showNulls();
            case SHOW_MINES -> field.showMines();
            case NEW_FIELD -> {
                field.drawField(3, 4, 38, 22);
                field.plantMines(oneIn);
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
            field.showMines();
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
                    id, BUTTONS.get(id - 1), lit ? Theme.ACCENT : Theme.FAINT_TEXT, 4 * id + (id < EDIT ? -1 : 3), 2);
        }
        String help = editing
                ? "Left plants a mine, right removes one."
                : "Left uncovers, right marks. Mark every mine to win.";
        screen.drawCaption(field.mineCount() + " mines. " + (isCleared(field) ? "The field is clear!" : help), 24);
    }
}
