package dev.subsoil.examples.mines.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.examples.mines.art.Look;
import dev.subsoil.mines.kit.MineField;
import java.awt.Color;
import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitScreenTest {
    private static final int TILE = 26;

    private final KitScreen screen = new KitScreen(2);

    private void click(int x, int y, int button) {
        screen.released(x * TILE - TILE / 2, y * TILE - TILE / 2, button);
    }

    @Test
    void aClickReportsItsTileOrMinusTheButtonsId() throws InterruptedException {
        screen.drawButton(32, "Go", Color.RED, 3, 2);
        click(6, 2, KitScreen.LEFT);
        click(7, 2, KitScreen.RIGHT);
        screen.close();
        assertThat(screen.waitMouse()).contains(new KitScreen.Click(6, 2, -32));
        assertThat(screen.waitMouse()).contains(new KitScreen.Click(7, 2, KitScreen.RIGHT));
        assertThat(List.of(screen.waitMouse(), screen.waitMouse())).allMatch(Optional::isEmpty);
        assertThatThrownBy(() -> screen.drawButton(33, "", Color.RED, 1, 1)).hasMessageContaining("1 to 32");
    }

    @Test
    void eachDrawingTaskPaintsItsOwnKindOfTile() {
        Look look = Look.KIT;
        screen.drawTile(1, 1);
        screen.drawMine(2, 1);
        screen.drawOops(3, 1);
        screen.drawRedX(4, 1);
        screen.drawTextTile("A", Color.BLUE, 5, 1);
        screen.close();
        assertThat(IntStream.range(0, 5).mapToObj(x -> screen.colorAt(x * TILE + 3, TILE / 2)))
                .containsExactly(look.covered(), look.revealed(), look.hit(), look.wrong(), look.revealed());
        assertThat(screen.colorAt(TILE + TILE / 2, TILE / 2)).isEqualTo(look.mine());
        assertThat(screen.colorAt(3 * TILE + TILE / 2, TILE / 2)).as("the X").isEqualTo(look.hit());
    }

    @Test
    void theGameEditsMinesAndPlaysItselfOutInTheLastMode() throws InterruptedException {
        MineField field = MineField.create(1);
        click(23, 2, KitScreen.LEFT); // Edit mines.
        click(5, 5, KitScreen.LEFT);
        click(5, 5, KitScreen.RIGHT);
        click(10, 10, KitScreen.LEFT);
        click(23, 2, KitScreen.LEFT);
        click(15, 2, KitScreen.LEFT); // Auto both.
        click(30, 20, KitScreen.LEFT);
        screen.close();
        new MinefieldGame(new FieldJournal(1, 1_000_000_000)).play(field, screen);
        assertThat(field.mineCount()).isEqualTo(1);
        assertThat(field.status(10, 10).code()).isEqualTo(3);
        assertThat(field.isDone()).isTrue();
    }

    @Test
    void aSaveBringsBackTheSameField(@TempDir Path folder) throws InterruptedException {
        FieldJournal journal = new FieldJournal(3, 9);
        MineField played = MineField.create(3);
        click(27, 2, KitScreen.LEFT); // Show nulls.
        click(12, 12, KitScreen.RIGHT);
        screen.close();
        new MinefieldGame(journal).play(played, screen);
        Path file = folder.resolve("save.json");
        SaveFiles.write(file, journal.save().get());

        MineField loaded = MineField.create(3);
        screen.close();
        new MinefieldGame(FieldJournal.read(file)).play(loaded, screen);

        assertThat(journal.isBegun()).isTrue();
        for (int index = 0; index < 40 * 25; index++) {
            assertThat(loaded.status(1 + index % 40, 1 + index / 40))
                    .isEqualTo(played.status(1 + index % 40, 1 + index / 40));
        }
        SaveFiles.write(file, SaveFiles.read(file).replace("\"x\":12", "\"x\":99"));
        assertThatThrownBy(() -> FieldJournal.read(file)).hasMessageStartingWith(file + " is damaged");
    }

    @Test
    void theCaptionSaysThatAMineWentOff() throws InterruptedException {
        MineField field = MineField.create(1);
        MinefieldGame game = new MinefieldGame(new FieldJournal(1, 1));
        click(5, 5, KitScreen.LEFT);
        screen.close();
        game.play(field, screen);
        assertThat(game.caption(field)).isEqualTo("You uncovered a mine. New field starts again.");
    }

    @Test
    void eachButtonOfTheMineFieldSaysWhatItDoes() throws InterruptedException {
        KitScreen closed = new KitScreen(1);
        closed.close();
        new MinefieldGame(new FieldJournal(1, 7)).play(MineField.create(1), closed);
        assertThat(IntStream.range(0, 40)
                        .mapToObj(column -> closed.purposeAt(new Point(26 * column + 13, 39)))
                        .flatMap(Optional::stream)
                        .distinct())
                .hasSize(8)
                .endsWith("Lays new mines, and starts again.");
    }
}
