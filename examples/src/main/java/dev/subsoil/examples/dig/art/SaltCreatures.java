package dev.subsoil.examples.dig.art;

import java.awt.geom.Path2D;

/** The creatures of the salt mine. */
final class SaltCreatures {
    private SaltCreatures() {}

    static void seep(Pen pen, double time) {
        double swell = Math.sin(time * 5);
        pen.glow(0, 12, 62, 0x30D8C0, 0.45);
        Pen slime = pen.at(0, 35).scaled(1 + swell * 0.07, 1 - swell * 0.08);
        slime.body(
                "M -40 0 Q -42 -9 -30 -12 Q -22 -15 -19 -28 C -14 -52 4 -60 18 -54 Q 34 -47 31 -26 Q 30 -14 37 -10 Q 44 0 32 0 Z",
                0xB4FFE8,
                0x20B0B8);
        slime.faded(0.65).line("M -10 -34 Q -5 -48 7 -49", 3.5, 0xFFFFFF);
        slime.fill("M 6 -36 L 16 -32 Q 12 -25 7 -29 Z M 28 -36 L 20 -32 Q 23 -25 27 -29 Z", 0x0B3446);
        slime.line("M 10 -19 Q 13 -22 17 -19 Q 21 -16 24 -20", 2, 0x0B4C5C);
        for (int bubble = 0; bubble < 3; bubble++) {
            double rise = (time * 0.5 + bubble / 3.0) % 1;
            slime.faded(Math.sin(rise * Math.PI) * 0.8)
                    .ring(-13 + bubble * 6, -4 - rise * 25, 2 + bubble % 2, 1.2, 0xE0FFF8);
        }
    }

    static void skitter(Pen pen, double time) {
        pen.glow(0, 6, 58, 0xFF5C8A, 0.3);
        for (int side = -1; side <= 1; side += 2) {
            Pen half = pen.scaled(side, 1);
            for (int leg = 0; leg < 3; leg++) {
                half.at(8 + leg * 6, 15 - leg * 2)
                        .turned(Math.sin(time * 20 + leg * 2.1 + side) * 0.2 - leg * 0.22)
                        .line("M 0 0 L 10 5 L 8 21", 3.4, 0xFFA3B8);
            }
            Pen claw = half.at(22, 0).turned(Math.sin(time * 7 + side) * 0.2);
            claw.line(0, 2, 10, -8, 4, 0xE0507A);
            claw.body("M 9 -6 L 1 -18 L 6 -33 L 10 -19 L 18 -29 L 19 -14 Z", 0xFFE0EA, 0xF0507E);
        }
        pen.body("M -27 4 L -16 -12 L -8 -11 L 0 -27 L 8 -11 L 16 -12 L 27 4 L 14 20 L -14 20 Z", 0xFF9FB5, 0xB81E5C);
        pen.faded(0.45).fill("M 0 -27 L 0 0 L -8 -11 Z M -16 -12 L -9 1 L -27 4 Z M 16 -12 L 9 1 L 0 0 Z", 0xFFFFFF);
        pen.fill("M -14 5 L -3 9 L -10 13 Z M 14 5 L 3 9 L 10 13 Z", 0xFFF7C8);
    }

    static void arcmite(Pen pen, double time, double charge) {
        pen.glow(-4, 0, 58 + charge * 60, 0x9FB0FF, 0.5 + charge * 0.7);
        for (int leg = 0; leg < 4; leg++) {
            pen.at(-18 + leg * 11, 16)
                    .turned(Math.sin(time * 14 + leg * 2) * 0.3 + 0.4 - leg * 0.27)
                    .line("M 0 0 L 4 9 L 0 19", 3.6, 0xD0CCFF);
        }
        for (int spine = 0; spine < 6; spine++) {
            Pen ray = pen.at(-5, 6).turned(-3.15 + spine * 0.46);
            double tip = 37 + spine % 2 * 5 + charge * 5;
            ray.scaled(tip / 40, 1).body("M 14 -5.5 L 40 0 L 14 5.5 Z", 0xFFFFFF, 0xB0B8FF);
            ray.sparkle(tip, 0, 3 + charge * (7 + 4 * Math.sin(time * 50 + spine * 2)), 0xFFF6A0);
        }
        pen.orb(-5, 7, 24, 18, Rgb.mix(0xA89CFF, 0xFFFFFF, charge), Rgb.mix(0x5A48E0, 0xC0D4FF, charge));
        pen.line("M -22 8 L -14 1 L -10 12 L -2 1 L 2 11 L 8 5", 2.8, 0xFFE866);
        pen.line("M 28 5 L 37 1 L 42 6 M 28 17 L 37 21 L 42 16", 3, 0xFFE866);
        pen.body("M 13 0 L 26 0 L 33 11 L 26 21 L 13 21 Z", 0xC4BCFF, 0x7C6CF0);
        pen.fill("M 18 5 L 29 9 L 20 13 Z", 0x1C1450);
    }

    static void auger(Pen pen, double time) {
        pen.glow(0, 0, 58, 0xFFA050, 0.25);
        for (int segment = 4; segment >= 0; segment--) {
            double radius = 16 - segment * 2.2;
            pen.orb(
                    -8 - segment * 8,
                    Math.sin(time * 10 - segment) * segment * 1.8,
                    radius * 0.7,
                    radius,
                    0xFFB48C,
                    0xC2504A);
        }
        pen.body("M -4 -24 Q 18 -20 46 0 Q 18 20 -4 24 Q -13 0 -4 -24 Z", 0xFFF4D6, 0xC49256);
        for (int whorl = 0; whorl < 4; whorl++) {
            double along = (whorl + time * 3 % 1) / 4;
            pen.at(-2 + along * 45, 0)
                    .scaled(1 - along * along * 0.55 - along * 0.4)
                    .line("M -1 -22 C 9 -10 -3 10 6 20", 3.4, 0x8A4A2C);
        }
        pen.line("M -14 -9 L -11 -5 M -14 9 L -11 5", 3, 0x3C1420);
    }

    /** Draws a creature of a kind that has no picture: a plated louse in the colour of its name. */
    static void stranger(Pen pen, int rgb, double time) {
        pen.glow(0, 6, 56, rgb, 0.3);
        for (int leg = 0; leg < 6; leg++) {
            pen.line(
                    -25 + leg * 10, 20, -25 + leg * 10 + Math.sin(time * 15 + leg * 2) * 4, 34, 3, Rgb.times(rgb, 0.8));
        }
        pen.line("M 27 6 Q 32 -16 43 -15", 2, rgb);
        pen.body("M -36 24 C -38 -30 30 -30 36 24 Z", rgb, Rgb.times(rgb, 0.45));
        pen.line("M -19 -10 Q -25 6 -23 23 M -5 -16 Q -9 4 -8 23 M 9 -14 Q 7 4 8 23", 2, Rgb.times(rgb, 0.35));
        pen.fill("M 17 5 L 28 10 L 19 14 Z", 0xFFFFFF);
    }

    /** Draws a creature that is passing through rock: a wet stain that creeps along. */
    static void stain(Pen pen, int rgb, double time) {
        for (int layer = 0; layer < 3; layer++) {
            Path2D blot = new Path2D.Double();
            for (int point = 0; point < 40; point++) {
                double angle = point * Math.PI / 20;
                double lobes = Noise.smooth(Math.cos(angle) * 1.9 + time * 0.9 + layer * 5, Math.sin(angle) * 1.9 + 9);
                double radius = (44 - layer * 12) * (1 + lobes * 0.65);
                Paths.extend(blot, Math.cos(angle) * radius, Math.sin(angle) * radius);
            }
            blot.closePath();
            pen.faded(0.45).fill(blot, Rgb.times(rgb, 0.3 + layer * layer * 0.17));
            pen.faded(0.95 - layer * 0.25).line(blot, 3 - layer * 0.6, rgb);
        }
        double ripple = time * 0.9 % 1;
        pen.faded((1 - ripple) * 0.7).ring(0, 0, 6 + ripple * 48, 1.6, Rgb.mix(rgb, 0xFFFFFF, 0.5));
        pen.glow(0, 0, 62, rgb, 0.45);
        pen.fill("M -17 -9 L -3 -2 Q -9 8 -16 2 Z M 17 -9 L 3 -2 Q 9 8 16 2 Z", 0x0B1426);
    }
}
