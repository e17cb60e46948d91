package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.mines.art.Previews;
import dev.subsoil.examples.mines.field.MinefieldGame;
import java.util.List;

/** The construction kit's game in the menu. Its mines can be edited and shown, so it has no score. */
final class KitGame implements MenuGame {
    private static final List<Integer> TILES_TO_A_MINE = List.of(10, 7, 5);

    @Override
    public String title() {
        return "Mine field";
    }

    @Override
    public String blurb() {
        return "A game built from the construction kit. Clear a wide field, let it mark and open for you, or plant the mines yourself.";
    }

    @Override
    public List<String> levels() {
        return TILES_TO_A_MINE.stream().map(tiles -> "1 in " + tiles).toList();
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
    public Sitting play(String level, long seed) {
        int oneIn = TILES_TO_A_MINE.get(levels().indexOf(level));
        return Sitting.unkept(onClosed -> MinefieldGame.open(seed, oneIn, onClosed));
    }

    @Override
    public Records records(String level) {
        return Records.NEVER_KEPT;
    }
}
