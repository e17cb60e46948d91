package dev.subsoil.examples.dig.art;

/** The creatures under the forest. */
final class LoamCreatures {
    private LoamCreatures() {}

    static void grub(Pen pen, double time) {
        pen.glow(0, 12, 56, 0xFFE0C0, 0.2);
        for (int segment = 0; segment < 5; segment++) {
            double radius = 11 + Math.sin((segment + 0.4) * 0.62) * 8;
            double x = -30 + segment * 11;
            double y = 32 - radius - Math.max(0, Math.sin(time * 9 - segment * 1.1)) * 7;
            pen.line(x + 1, y + radius - 2, x + 3, y + radius + 3, 3, 0xB8683C);
            pen.orb(x, y, radius * 0.72, radius, 0xFFF8E6, 0xCFA890);
            pen.dot(x - 2, y + 3, 1.8, 0xB8683C);
        }
        Pen head = pen.at(26, 14 + Math.sin(time * 9) * 2);
        head.line("M 8 3 Q 18 2 17 9 M 5 10 Q 10 18 15 14", 3.2, 0xF5C890);
        head.orb(0, 0, 12, 13, 0xF07A3C, 0x9C2E22);
        head.fill("M 0 -6 L 9 -2 L 2 1 Z", 0x2A0E14);
    }

    static void borer(Pen pen, double time) {
        pen.glow(0, 0, 60, 0x50B8FF, 0.3);
        for (int side = -1; side <= 1; side += 2) {
            Pen half = pen.scaled(1, side);
            for (int leg = 0; leg < 3; leg++) {
                half.at(-20 + leg * 14, 15)
                        .turned(Math.sin(time * 20 + leg * 2 + side) * 0.3 + 0.4 - leg * 0.4)
                        .line("M 0 0 L 3 12 L -3 20", 3.2, 0x8FB4D0);
            }
            half.at(24, 6)
                    .turned(Math.sin(time * 22) * 0.25)
                    .body("M 0 -3 L 2 6 Q 18 10 23 -5 Q 14 2 0 -3 Z", 0xFFE2A8, 0xE09040);
        }
        pen.orb(18, 0, 12, 14, 0x4A78B8, 0x1E2C5C);
        pen.body("M 11 -16 C -14 -30 -38 -16 -38 0 C -38 16 -14 30 11 16 Z", 0x58E0E0, 0x4838A8);
        pen.line(-37, 0, 11, 0, 2, 0x16204A);
        pen.faded(0.7).line("M -26 -10 Q -14 -18 2 -14", 3, 0xE0FFFF);
        pen.line("M 21 -8 L 25 -5 M 21 8 L 25 5", 3, 0xFF7858);
    }

    static void puffer(Pen pen, double time, double charge) {
        pen.glow(0, 0, 58 + charge * 40, 0xD890FF, 0.25 + charge * 0.6);
        double stride = Math.sin(time * 9) * 6;
        pen.line(-7, 20, -9 + stride, 34, 5, 0xC9B4A0);
        pen.line(7, 20, 9 - stride, 34, 5, 0xE8D8C0);
        Pen cap = pen.at(Math.sin(time * 60) * charge * 2, 0).turned(stride * 0.012 - charge * 0.15);
        cap.body(
                "M -12 24 Q -13 12 -23 4 C -42 -16 -18 -38 4 -33 Q 22 -30 27 -14 L 38 -13 L 38 1 L 25 1 Q 13 12 12 24 Z",
                Rgb.mix(0xE6D2F0, 0xFFA8F0, charge),
                0x86609C);
        for (int wart = 0; wart < 11; wart++) {
            double radius = 6.3 * Math.sqrt(wart + 0.5);
            cap.at(-7 + Math.cos(wart * 2.4) * radius, -13 + Math.sin(wart * 2.4) * radius * 0.75)
                    .fill("M -3 2 L 0 -3 L 3 2 Z", 0x7A4E94);
        }
        cap.orb(38, -6, 3, 7, 0x40204C, 0x40204C);
        cap.line("M -3 11 L 2 13 M 11 10 L 7 13", 2.6, 0x2C1438);
    }

    static void warden(Pen pen, double time) {
        pen.glow(0, 0, 80, 0xB8FFD8, 0.4);
        Pen moth = pen.at(0, Math.sin(time * 5) * 3);
        for (int side = -1; side <= 1; side += 2) {
            Pen wing = moth.scaled(side * (0.86 + 0.14 * Math.sin(time * 13)), 1);
            wing.body("M 3 0 Q 32 0 29 16 Q 22 24 22 39 Q 6 24 3 0 Z", 0xB4F0C8, 0x48A898);
            wing.body("M 3 -14 Q 24 -34 46 -28 Q 44 4 4 6 Z", 0xECFFE0, 0x78D0AC);
            wing.line("M 8 -8 Q 24 -20 40 -24 M 10 -3 Q 24 -8 35 -11", 1.4, 0x3E9080);
            moth.scaled(side, 1).line("M 2 -22 Q 4 -34 13 -38 M 5 -30 L 10 -29 M 8 -34 L 13 -33", 1.8, 0xFFD890);
        }
        moth.orb(0, -1, 7, 22, 0xFFFBEA, 0xD8C08C);
    }

    static void drone(Pen pen, double time) {
        pen.glow(0, 0, 56, 0xFFC030, 0.28);
        Pen wasp = pen.at(0, Math.sin(time * 8) * 3);
        wasp.line("M 4 8 L 0 20 L -5 26 M 11 8 L 11 19 L 7 26", 2.2, 0xD89A30);
        wasp.body("M -3 2 C -14 -14 -38 -4 -36 18 L -41 30 L -29 22 Q -8 22 -3 2 Z", 0xFFDE58, 0xE08A18);
        wasp.line("M -15 -3 Q -16 8 -10 13 M -26 -1 Q -27 12 -19 18", 4.6, 0x2C1A20);
        wasp.orb(7, 0, 12, 11, 0x8C5C34, 0x3C2424);
        wasp.line("M 26 -7 Q 29 -22 40 -19", 2, 0xFFDE58);
        wasp.body("M 18 -6 Q 32 -12 35 2 L 31 15 Q 17 10 18 -6 Z", 0xFFDE58, 0xD8821C);
        wasp.fill("M 24 -3 L 33 1 L 27 6 Z", 0x2C1A20);
        for (int wing = 0; wing < 2; wing++) {
            wasp.at(6, -8)
                    .turned(Math.sin(time * 47 + wing * 2) * 0.3 - wing * 0.5)
                    .faded(0.6)
                    .fill("M 0 0 C -22 -14 -16 -36 -6 -29 Q 3 -20 0 0 Z", 0xD8F0FF);
        }
    }
}
