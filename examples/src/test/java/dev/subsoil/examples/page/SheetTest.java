package dev.subsoil.examples.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class SheetTest {
    @Test
    void aSpriteIsAsClearAsItWasDrawn() {
        BufferedImage sheet = Sheet.of((pen, time) -> {
            pen.box(-40, -40, 40, 80, 0, 0x204080);
            pen.faded(0.5).box(0, -40, 40, 80, 0, 0xFF0000);
        });
        int centre = sheet.getHeight() / 2;
        Color half = new Color(sheet.getRGB(centre + 10, centre), true);

        assertThat(sheet.getRGB(centre - 10, centre)).isEqualTo(0xFF204080);
        assertThat(half.getAlpha()).isBetween(125, 129);
        assertThat(half.getRGB() & 0xFFFFFF).isEqualTo(0xFF0000);
        assertThat(sheet.getRGB(centre, centre - 45)).isZero();
    }
}
