package dev.subsoil.examples.dig.art;

import java.awt.geom.Path2D;

/** What reaches out along a line. Each starts at the origin and points right, and its length is in pen units. */
public final class Attacks {
    private Attacks() {}

    /** Draws Wick's brine line, with brine running down it once it has caught something. */
    public static void brineLine(Pen pen, double length, boolean attached, double time) {
        Path2D hose = new Path2D.Double();
        for (int point = 0; point <= 24; point++) {
            double along = point / 24.0;
            double sway = Math.sin(along * length / 14 - time * 30) * Math.sin(along * Math.PI) * (attached ? 2 : 5);
            Paths.extend(hose, along * length, 5 + sway);
        }
        pen.faded(0.3).line(hose, 11, 0x50F0E0);
        pen.line(hose, 3.6, 0xB8FFF4);
        if (attached) {
            for (double x = time * 420 % 45; x < length; x += 45) {
                pen.oval(x, 5, 8, 5, 0xFFFFFF);
            }
        }
        pen.glow(length, 5, 50, 0x70FFE8, 0.6);
        pen.sparkle(length, 5, 14, 0xFFFFFF);
    }

    /** Draws the ranged attack of a kind of creature: spores for a puffer, fire for a brazier, and else an electric arc. */
    public static void ranged(Pen pen, String kind, double length, double time) {
        switch (kind) {
            case "puffer" -> spores(pen, length, time);
            case "brazier" -> fire(pen, length, time);
            default -> arc(pen, length, time, Creatures.colour(kind));
        }
    }

    private static void fire(Pen pen, double length, double time) {
        for (double x = 50; x < length; x += 55) {
            pen.glow(x, 0, 110, 0xFF7020, 0.55);
        }
        for (int puff = 0; length > 40 && puff < 36; puff++) {
            double along = (Noise.at(puff, 3) + time * 2.4) % 1;
            boolean core = puff >= 20;
            double radius = (9 + along * 18) * (core ? 0.55 : 1);
            pen.faded(core ? 0.9 : 0.65)
                    .dot(
                            40 + along * (length - 40 - radius),
                            (Noise.at(puff, 4) - 0.5) * along * 36,
                            radius,
                            core ? Rgb.mix(0xFFFFFF, 0xFFD040, along) : Rgb.mix(0xFFB030, 0xE83818, along));
        }
    }

    private static void arc(Pen pen, double length, double time, int rgb) {
        int flicker = (int) (time * 20);
        for (double x = 50; x < length; x += 60) {
            pen.glow(x, 0, 100, rgb, 0.4);
        }
        for (int strand = 2; strand >= 0; strand--) {
            Path2D bolt = new Path2D.Double();
            bolt.moveTo(Math.min(36, length), 8);
            for (int x = 50; x < length - 8; x += 17) {
                bolt.lineTo(x, (Noise.at(x + strand, flicker) - 0.5) * (34 + strand * 12));
            }
            bolt.lineTo(length, 0);
            pen.faded(0.4).line(bolt, strand == 0 ? 12 : 4, rgb);
            pen.line(bolt, strand == 0 ? 4 : 1.5, strand == 0 ? 0xFFFFFF : 0xFFF0A0);
        }
        pen.sparkle(length, 0, 16, 0xFFFFFF);
    }

    private static void spores(Pen pen, double length, double time) {
        for (double x = 50; x < length; x += 55) {
            pen.glow(x, 0, 70, 0xD070FF, 0.45);
        }
        for (int spore = 0; spore < 60; spore++) {
            double along = (Noise.at(spore, 3) + time * 1.7) % 1;
            double x = Math.min(length, 34 + along * (length - 34));
            double y = -4 + (Noise.at(spore, 4) - 0.5) * (12 + along * 50);
            if (spore < 22) {
                pen.faded(0.3).dot(x, y * 0.6, 7 + along * 14, 0xC888F0);
            } else {
                pen.dot(x, y, 1.5 + Noise.at(spore, 5) * 2.4, spore % 2 == 0 ? 0xF8E0FF : 0xE8FF9C);
            }
        }
    }
}
