package dev.subsoil.examples.menu;

import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.menu.Control.Kind;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the player has chosen in the menu, and what each key and click does to that. It draws nothing. */
final class Choices {
    private final List<MenuGame> games;
    private final List<Setup> setups;
    private final Consumer<Supplier<Sitting>> launcher;
    private final Consumer<Records.Save> remover;
    private final Scroll gameList = new Scroll(Layout.GAMES_LISTED);
    private final Scroll saveList = new Scroll(Layout.ROWS_LISTED);
    private final Scroll scoreList = new Scroll(Layout.ROWS_LISTED);
    private final Field.Seed seed = new Field.Seed();
    private final Field.Words invitation = new Field.Words();
    private int chosen;
    private Control focus = Control.NEW_GAME;
    private @Nullable Records records;
    private Records.@Nullable Save doomed;

    Choices(List<MenuGame> games, Consumer<Supplier<Sitting>> launcher, Consumer<Records.Save> remover) {
        this.games = games;
        this.setups = new ArrayList<>(Collections.nCopies(games.size(), Setup.USUAL));
        this.launcher = launcher;
        this.remover = remover;
        gameList.resize(games.size());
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

    Setup setup() {
        return setups.get(chosen);
    }

    /** Returns the part in sight of the list of games, of saves or of scores. */
    Scroll list(Kind kind) {
        return kind == Kind.GAME ? gameList : kind == Kind.SCORE ? scoreList : saveList;
    }

    /** Returns what is in the card's field. */
    String typed() {
        return field().text;
    }

    /** Returns whether the card's field takes every character, so that no letter is a shortcut. */
    boolean takesWords() {
        return game().wording() == Wording.OF_MATCHES;
    }

    /** Returns the control that Enter works. */
    Control focus() {
        return focus;
    }

    /** Returns whether the player has asked once to remove a save. A second time does it. */
    boolean isDoomed(Records.Save save) {
        return save.equals(doomed);
    }

    /** Returns the records of the chosen game and setup, once they have been read. */
    Optional<Records> records() {
        return Optional.ofNullable(records);
    }

    void show(@Nullable Records read) {
        records = read;
        if (read != null) {
            saveList.resize(read.saves().size());
            scoreList.resize(read.scores().size());
            if (focus.isRow()) {
                focus = new Control(
                        focus.kind(), Math.min(focus.index(), list(focus.kind()).end() - 1));
            }
            focus = controls().contains(focus) ? focus : Control.NEW_GAME;
        }
    }

    /** Turns to the newest save, and draws a fresh seed unless the player has typed one. */
    void comeBack() {
        focus = focus.kind() == Kind.SAVE ? new Control(Kind.SAVE, 0) : focus;
        saveList.show(0);
        seed.renew();
    }

    /** Returns the controls that can be worked now. */
    List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        addEach(controls, Kind.GAME, gameList.first(), gameList.end());
        addEach(controls, Kind.LEVEL, 0, game().difficulty().values().size());
        IntStream.range(0, game().settings().size())
                .filter(index -> game().applies(game().settings().get(index), setup()))
                .forEach(index -> controls.add(new Control(Kind.SETTING, index)));
        controls.add(Control.FILL_FIELD);
        controls.add(Control.NEW_GAME);
        if (records != null) {
            addEach(controls, Kind.CONTINUE, 0, Math.min(1, records.saves().size()));
            addEach(controls, Kind.SAVE, saveList.first(), saveList.end());
            addEach(controls, Kind.REMOVE, saveList.first(), saveList.end());
            addEach(controls, Kind.SCORE, scoreList.first(), scoreList.end());
        }
        return controls;
    }

    /** Does what a click on a control does, if it can be worked now. */
    void work(Control control) {
        Records.Save asked = doomed;
        doomed = null;
        if (!controls().contains(control)) {
            return;
        }
        int index = control.index();
        switch (control.kind()) {
            case GAME -> moveGame(index - chosen);
            case LEVEL -> choose(game().difficulty(), index);
            case SETTING -> cycle(index, 1);
            case FILL_FIELD -> field().fill();
            case NEW_GAME -> playNew();
            case CONTINUE, SAVE -> launcher.accept(save(index).row().open());
            case SCORE ->
                launcher.accept(records().orElseThrow().scores().get(index).open());
            case REMOVE -> {
                if (save(index).equals(asked)) {
                    remover.accept(save(index));
                } else {
                    doomed = save(index);
                }
            }
        }
    }

    /** Takes a key by its code and its character. */
    void press(int code, char typed, boolean shift) {
        if (code == KeyEvent.VK_DELETE || (code == KeyEvent.VK_BACK_SPACE && focus.kind() == Kind.SAVE)) {
            work(new Control(Kind.REMOVE, focus.kind() == Kind.SAVE ? focus.index() : -1));
            return;
        }
        doomed = null;
        if (field().type(typed)) {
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
            case KeyEvent.VK_W -> {
                scoreList.show(0);
                work(new Control(Kind.SCORE, 0));
            }
            case KeyEvent.VK_N -> seed.fill();
            case KeyEvent.VK_BACK_SPACE -> field().erase();
            default -> cycle(code - KeyEvent.VK_F1, shift ? -1 : 1);
        }
    }

    /** Chooses the game some places further down the list. */
    void moveGame(int places) {
        int next = Math.floorMod(chosen + places, games.size());
        if (next != chosen) {
            chosen = next;
            gameList.show(chosen);
            turnPage();
        }
    }

    private Records.Save save(int index) {
        return records().orElseThrow().saves().get(index);
    }

    private void moveLevel(int places) {
        Setting level = game().difficulty();
        choose(level, Math.max(0, Math.min(level.values().size() - 1, setup().index(level) + places)));
    }

    private void cycle(int index, int places) {
        if (controls().contains(new Control(Kind.SETTING, index))) {
            Setting setting = game().settings().get(index);
            choose(
                    setting,
                    Math.floorMod(
                            setup().index(setting) + places, setting.values().size()));
        }
    }

    private void choose(Setting setting, int index) {
        if (index != setup().index(setting)) {
            setups.set(chosen, setup().with(setting, index));
            turnPage();
        }
    }

    private void turnPage() {
        focus = Control.NEW_GAME;
        records = null;
        saveList.resize(0);
        scoreList.resize(0);
    }

    private void moveDown(int places) {
        int index = focus.index() + places;
        if (!focus.isRow()) {
            moveGame(places);
        } else if (index < 0) {
            focus = Control.NEW_GAME;
        } else if (index < list(focus.kind()).length()) {
            focus = new Control(focus.kind(), index);
            list(focus.kind()).show(index);
        }
    }

    /** Tab stops at each button, and at the first row in sight of each list. */
    private void moveFocus(int places) {
        List<Kind> stops = controls().stream()
                .map(Control::kind)
                .filter(kind -> kind.compareTo(Kind.NEW_GAME) >= 0)
                .distinct()
                .toList();
        Kind next = stops.get(Math.floorMod(stops.indexOf(focus.kind()) + places, stops.size()));
        focus = controls().stream()
                .filter(control -> control.kind() == next)
                .findFirst()
                .orElseThrow();
    }

    private void playNew() {
        if (seed.text.isEmpty()) {
            seed.fill();
        }
        MenuGame game = game();
        Setup setup = setup();
        String typed = typed();
        launcher.accept(() -> game.play(setup, typed));
    }

    private Field field() {
        return takesWords() ? invitation : seed;
    }

    private static void addEach(List<Control> controls, Kind kind, int from, int to) {
        IntStream.range(from, to).forEach(index -> controls.add(new Control(kind, index)));
    }
}
