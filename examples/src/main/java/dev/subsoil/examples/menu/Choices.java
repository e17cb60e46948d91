package dev.subsoil.examples.menu;

import dev.subsoil.examples.menu.Control.Kind;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the player has chosen in the menu, and what each key and click does to that. It draws nothing. */
final class Choices {
    private static final int MOST_DIGITS = 18;

    private final List<MenuGame> games;
    private final int[] levels;
    private final Consumer<Supplier<Sitting>> launcher;
    private int chosen;
    private int firstListed;
    private String seed = "";
    private boolean seedIsTyped;
    private Control focus = Control.NEW_GAME;
    private @Nullable Records records;

    Choices(List<MenuGame> games, Consumer<Supplier<Sitting>> launcher) {
        this.games = games;
        this.levels = games.stream().mapToInt(MenuGame::usualLevel).toArray();
        this.launcher = launcher;
        drawSeed();
    }

    List<MenuGame> games() {
        return games;
    }

    MenuGame game() {
        return games.get(chosen);
    }

    MenuGame gameBelow() {
        return games.get((chosen + 1) % games.size());
    }

    String level() {
        return game().levels().get(levels[chosen]);
    }

    /** Returns the index of the game at the top of the list, which scrolls if it is long. */
    int firstListed() {
        return firstListed;
    }

    String seed() {
        return seed;
    }

    /** Returns the control that Enter works. */
    Control focus() {
        return focus;
    }

    /** Returns the records of the chosen game and difficulty, once they have been read. */
    Optional<Records> records() {
        return Optional.ofNullable(records);
    }

    void show(@Nullable Records read) {
        records = read;
        if (read != null && !controls().contains(focus)) {
            focus = Control.NEW_GAME;
        }
    }

    /** Draws a fresh seed, unless the player has typed one. */
    void comeBack() {
        if (!seedIsTyped) {
            drawSeed();
        }
    }

    /** Returns the controls that can be worked now. */
    List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        addEach(controls, Kind.GAME, firstListed, Math.min(games.size(), firstListed + Layout.GAMES_LISTED));
        addEach(controls, Kind.LEVEL, 0, game().levels().size());
        controls.add(Control.FRESH_SEED);
        controls.add(Control.NEW_GAME);
        if (records != null) {
            addEach(controls, Kind.CONTINUE, 0, Math.min(1, records.saves().size()));
            addEach(controls, Kind.SAVE, 0, records.saves().size());
            addEach(controls, Kind.SCORE, 0, records.scores().size());
        }
        return controls;
    }

    /** Does what a click on a control does, if it can be worked now. */
    void work(Control control) {
        if (!controls().contains(control)) {
            return;
        }
        switch (control.kind()) {
            case GAME -> moveGame(control.index() - chosen);
            case LEVEL -> moveLevel(control.index() - levels[chosen]);
            case FRESH_SEED -> drawSeed();
            case NEW_GAME -> playNew();
            case CONTINUE, SAVE ->
                launcher.accept(
                        records().orElseThrow().saves().get(control.index()).open());
            case SCORE ->
                launcher.accept(
                        records().orElseThrow().scores().get(control.index()).open());
        }
    }

    /** Takes a key by its code and its character. */
    void press(int code, char typed, boolean shift) {
        if (typed >= '0' && typed <= '9') {
            type(!seedIsTyped ? "" + typed : seed.length() < MOST_DIGITS ? seed + typed : seed);
            return;
        }
        switch (code) {
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> moveDown(-1);
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> moveDown(1);
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> moveLevel(-1);
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> moveLevel(1);
            case KeyEvent.VK_TAB -> moveFocus(shift ? -1 : 1);
            case KeyEvent.VK_ENTER, KeyEvent.VK_SPACE -> work(focus);
            case KeyEvent.VK_C -> work(Control.CONTINUE);
            case KeyEvent.VK_W -> work(new Control(Kind.SCORE, 0));
            case KeyEvent.VK_N -> drawSeed();
            case KeyEvent.VK_BACK_SPACE -> type(seed.substring(0, Math.max(0, seed.length() - 1)));
            default -> {}
        }
    }

    /** Chooses the game some places further down the list, and keeps its neighbours in sight. */
    void moveGame(int places) {
        int next = Math.floorMod(chosen + places, games.size());
        if (next != chosen) {
            chosen = next;
            int wanted = Math.max(chosen + 2 - Layout.GAMES_LISTED, Math.min(firstListed, chosen - 1));
            firstListed = Math.max(0, Math.min(wanted, games.size() - Layout.GAMES_LISTED));
            turnPage();
        }
    }

    private void moveLevel(int places) {
        int next = Math.max(0, Math.min(game().levels().size() - 1, levels[chosen] + places));
        if (next != levels[chosen]) {
            levels[chosen] = next;
            turnPage();
        }
    }

    private void turnPage() {
        focus = Control.NEW_GAME;
        records = null;
    }

    private void moveDown(int places) {
        Control neighbour = new Control(focus.kind(), focus.index() + places);
        if (!focus.isRow()) {
            moveGame(places);
        } else if (controls().contains(neighbour)) {
            focus = neighbour;
        } else if (places < 0) {
            focus = Control.NEW_GAME;
        }
    }

    private void moveFocus(int places) {
        List<Control> stops = controls().stream()
                .filter(control -> control.kind().compareTo(Kind.NEW_GAME) >= 0 && control.index() == 0)
                .toList();
        focus = stops.get(Math.floorMod(stops.indexOf(new Control(focus.kind(), 0)) + places, stops.size()));
    }

    private void playNew() {
        if (seed.isEmpty()) {
            drawSeed();
        }
        MenuGame game = game();
        String level = level();
        long number = Long.parseLong(seed);
        launcher.accept(() -> game.play(level, number));
    }

    private void type(String digits) {
        seed = digits;
        seedIsTyped = true;
    }

    private void drawSeed() {
        seed = Integer.toString(ThreadLocalRandom.current().nextInt(100_000, 1_000_000));
        seedIsTyped = false;
    }

    private static void addEach(List<Control> controls, Kind kind, int from, int to) {
        IntStream.range(from, to).forEach(index -> controls.add(new Control(kind, index)));
    }
}
