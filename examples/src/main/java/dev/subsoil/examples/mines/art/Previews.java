package dev.subsoil.examples.mines.art;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** Pictures of half-played boards, for a menu to show. */
public final class Previews {
    private Previews() {}

    /** Fills an image with a board as the minesweeper window draws it. */
    public static void minesweeper(BufferedImage image) {
        paint(image, halfPlayed(12, 10, 22), Look.TURF, Theme.BACKGROUND);
    }

    /** Fills an image with a field as the construction kit draws it. */
    public static void minefield(BufferedImage image) {
        paint(image, halfPlayed(21, 17, 55), Look.KIT, Color.BLACK);
    }

    private static PlayerView halfPlayed(int width, int height, int mines) {
        Cell middle = Cell.of(width / 2, height / 2);
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.builder()
                .width(width)
                .height(height)
                .mines(mines)
                .firstClick(FirstClick.OPENING)
                .noGuess(true)
                .seed(3)
                .build());
        game.step(MinesInput.reveal(middle));
        for (int move = 0; move < mines / 3; move++) {
            game.hint().ifPresent(hint -> {
                hint.mines().stream()
                        .filter(cell -> game.view().tile(cell) != Tile.FLAG)
                        .forEach(cell -> game.step(MinesInput.toggleFlag(cell)));
                hint.safe().forEach(cell -> game.step(MinesInput.reveal(cell)));
            });
        }
        return game.view();
    }

    private static void paint(BufferedImage image, PlayerView view, Look look, Color background) {
        Graphics2D g = TilePainter.smooth(image.createGraphics());
        g.setColor(background);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        int size = Math.min(image.getWidth() / (view.width() + 1), image.getHeight() / (view.height() + 1));
        g.translate((image.getWidth() - size * view.width()) / 2, (image.getHeight() - size * view.height()) / 2);
        TilePainter tiles = new TilePainter(look);
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                tiles.paint(g, view.tile(x, y), Spot.square(new Rectangle(x * size, y * size, size, size)));
            }
        }
        g.dispose();
    }
}
