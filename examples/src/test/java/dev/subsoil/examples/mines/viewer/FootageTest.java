package dev.subsoil.examples.mines.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.Viewport;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.format.MouseReplay.Pointer;
import dev.subsoil.mines.format.Rawvf;
import dev.subsoil.mines.view.Geometry;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class FootageTest {
    private final Footage footage = Footage.of(Rawvf.read("""
            Width: 5
            Height: 1
            Board:
            0*0*0
            0.00 lc (8 8)
            0.00 lr (8 8)
            4.00 lc (40 8)
            6.00 lr (40 8)
            9.50 lc (72 8)
            9.50 lr (72 8)
            """));

    private String tiles() {
        return footage.board().view().toText();
    }

    @Test
    void movesComeAtTheirTimesAndThePointerMovesBetweenThem() {
        assertThat(tiles()).isEqualTo("?????");
        footage.advance(5.5);
        assertThat(tiles()).isEqualTo("1????");
        assertThat(footage.timerMillis()).isEqualTo(5000);
        assertThat(footage.pointer(0)).hasValue(new Pointer(2.5, 0.5, true, false, false));
        footage.press(KeyEvent.VK_UP);
        footage.advance(0.5);
        assertThat(tiles()).isEqualTo("1?2??");
        assertThat(footage.clearedBbbv()).hasValue("2 of 3");
        footage.advance(60);
        assertThat(footage.board().status()).isEqualTo(BoardStatus.WON);
        assertThat(footage.timerMillis()).isEqualTo(9500);
    }

    @Test
    void seekingGoesBothWaysAndSteppingPauses() {
        footage.press(KeyEvent.VK_END);
        footage.press(KeyEvent.VK_LEFT);
        assertThat(footage.timerMillis()).isEqualTo(4500);
        footage.seekTo(0.7);
        assertThat(footage.lastClicked()).hasValue(Cell.of(2, 0));
        footage.press(KeyEvent.VK_COMMA);
        footage.advance(20);
        assertThat(footage.moves()).isEqualTo("1 of 3");
        footage.press(KeyEvent.VK_END);
        footage.press(KeyEvent.VK_SPACE);
        assertThat(tiles()).isEqualTo("?????");
        assertThat(footage.isPlaying()).isTrue();
    }

    @Test
    void theOddsAreThoseOfTheMomentShown() {
        footage.press(KeyEvent.VK_O);
        assertThat(footage.odds()).isEmpty();
        footage.press(KeyEvent.VK_PERIOD);
        assertThat(footage.odds().orElseThrow().at(4, 0)).isEqualTo(1 / 3.0);
        footage.press(KeyEvent.VK_PERIOD);
        assertThat(footage.odds().orElseThrow().at(4, 0)).isZero();
    }

    @Test
    void thePointerIsDrawnWhereItWasAndShowsItsButton() {
        footage.advance(5.5);
        Viewport viewport = new Viewport(Geometry.of(5, 1));
        viewport.fit(FootagePainter.boardArea(540, 260));
        BufferedImage image = new BufferedImage(540, 260, BufferedImage.TYPE_INT_RGB);
        new FootagePainter(footage, viewport, new Theme()).paint(image.createGraphics(), 540, 260);
        Rectangle pressed = viewport.spot(Cell.of(2, 0)).box();
        assertThat(image.getRGB((int) pressed.getCenterX(), (int) pressed.getCenterY()))
                .isEqualTo(Color.WHITE.getRGB());
    }
}
