package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.mines.art.Previews;
import dev.subsoil.examples.mines.field.FieldJournal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The construction kit's game in the menu. Its mines can be edited and shown, so it has no score. */
final class KitGame implements MenuGame {
    private static final List<Integer> TILES_TO_A_MINE = List.of(10, 7, 5);
    private static final Setting DENSITY = new Setting(
            "Mines", TILES_TO_A_MINE.stream().map(tiles -> "1 in " + tiles).toList(), 1);

    private final Saves saves;

    KitGame(Saves saves) {
        this.saves = saves;
    }

    @Override
    public String title() {
        return "Mine field";
    }

    @Override
    public String blurb() {
        return "Minesweeper on a wide field, at your leisure. Let it mark and open the easy cells for you, or plant the mines yourself.";
    }

    @Override
    public Setting difficulty() {
        return DENSITY;
    }

    @Override
    public void drawIcon(Pen pen) {
        pen.box(-38, -38, 76, 76, 6, 0xBEBEC6);
        pen.line("M -26 0 L 26 0 M 0 -26 L 0 26 M -18 -18 L 18 18 M -18 18 L 18 -18", 5, 0x16141E);
        pen.dot(0, 0, 18, 0x16141E);
        pen.dot(-6, -6, 4, 0xFFFFFF);
    }

    @Override
    public void drawPreview(Picture picture) {
        Previews.minefield(picture.image());
    }

    @Override
    public Sitting play(Setup setup, long seed) {
        return new FieldJournal(seed, TILES_TO_A_MINE.get(setup.index(DENSITY))).sit(saves, null);
    }

    @Override
    public Records records(Setup setup) {
        List<String> problems = new ArrayList<>();
        return new Records(Records.list(saves, this::describe, problems::add), Optional.empty(), List.of(), problems);
    }

    private Records.Row describe(Path save) {
        FieldJournal journal = FieldJournal.read(save);
        return new Records.Row(
                "1 in " + journal.oneIn(),
                "after click " + journal.clicks().size(),
                Folder.writtenAt(save),
                () -> FieldJournal.read(save).sit(saves, save));
    }
}
