package dev.subsoil.examples.dig.art;

/** The two heroes, and the burr that one of them throws. */
public final class Heroes {
    private Heroes() {}

    /**
     * Draws Wick, the survey crawler.
     *
     * @param travel cells from any fixed point along its way, which turns the wheels
     * @param spin seconds for which the drill has turned
     */
    public static void wick(Pen pen, Livery livery, double travel, double spin) {
        Pen hull = pen.at(0, Math.sin(travel * 19) * 0.8);
        hull.line("M -19 -4 L -21 -30 Q -20 -40 -9 -38", 3.5, 0xD8C7A4);
        hull.glow(-7, -28, 34, 0xFFC670, 0.9);
        hull.body("M -13 -34 L -1 -34 L 1 -22 L -15 -22 Z", 0xFFFBE0, 0xFFC857);
        hull.fill("M -15 -33 L -7 -40 L 1 -33 Z", 0x8A5A2E);
        hull.body("M 19 -9 L 46 5 L 19 18 Z", 0xF2F5FA, 0x74819C);
        for (int groove = 0; groove < 3; groove++) {
            double along = (groove + spin * 7 % 1) / 3;
            double x = 19 + along * 23;
            hull.line(x, 5 - 13 * (1 - along), x + 3, 5 + 11 * (1 - along), 2, 0x4B5470);
        }
        hull.body("M -39 -5 Q -39 -10 -33 -10 L -26 -10 L -26 14 L -39 14 Z", 0x7FF0DC, 0x23868C);
        hull.body(
                "M -29 17 L -29 -7 Q -29 -14 -21 -14 L 7 -14 Q 13 -14 16 -8 L 22 5 L 22 17 Z",
                livery.dye(0xFFCF66),
                livery.dye(0xC9702A));
        hull.body("M -3 -8 L 9 -8 L 14 3 L -3 3 Z", 0x1D3C52, 0x16283C);
        hull.line("M 4 -4 L 4 -1 M 9 -3 L 9 -1", 2.6, 0x9DFFF0);
        hull.line("M -22 -5 L -11 -5 M -22 0 L -11 0 M -22 5 L -11 5", 1.8, livery.dye(0x9A5420));
        pen.body("M -27 14 L 19 14 C 34 14 32 36 17 36 L -25 36 C -40 36 -42 14 -27 14 Z", 0x585470, 0x2B283C);
        for (int wheel = 0; wheel < 4; wheel++) {
            Pen hub = pen.at(-26 + wheel * 14.7, 25).turned(travel * 12);
            hub.dot(0, 0, 6.3, 0xB9B4CC);
            hub.line(-4, 0, 4, 0, 2, 0x3A3650);
        }
    }

    /** Draws Tansy, the pangolin, with {@code travel} as for Wick. */
    public static void tansy(Pen pen, Livery livery, double travel, boolean digging, double time) {
        double stride = Math.sin(travel * 11) * 7;
        pen.line(-12, 18, -12 - stride, 33, 8, 0x9C7358);
        pen.line(12, 18, 12 + stride, 33, 7, 0x9C7358);
        Pen trunk = pen.at(0, Math.abs(stride) * -0.25 + Math.sin(time * 3) * 0.6);
        trunk.body(
                "M -20 -4 Q -36 14 -42 4 Q -46 -4 -41 -13 Q -55 -4 -50 14 Q -42 30 -14 22 Z",
                livery.dye(0xE0A458),
                livery.dye(0x96552C));
        trunk.line("M -29 8 Q -35 15 -29 23 M -38 10 Q -44 14 -40 21 M -44 4 Q -48 4 -50 8", 1.8, livery.dye(0x66361E));
        trunk.body("M 14 -10 Q 30 -10 37 1 Q 42 7 47 10 Q 46 16 38 16 Q 24 20 12 16 Z", 0xFBE0C0, 0xD9A67E);
        trunk.body("M -28 18 C -34 -34 18 -38 24 -6 Q 22 20 8 23 Z", livery.dye(0xC98842), livery.dye(0x7E4524));
        for (int column = 0; column < 4; column++) {
            int count = column == 0 ? 2 : 3;
            for (int row = 0; row < count; row++) {
                double y = 13 - row * 14.5 - (column % 2) * 3;
                trunk.at(-18 + column * 11 - (column == 3 ? row * 1.5 : 0), y)
                        .turned(row * (column - 2) * 0.13)
                        .scaled(0.5)
                        .body(
                                "M 12 -16 Q -10 -18 -22 0 Q -10 18 12 16 Q 18 0 12 -16 Z",
                                livery.dye(0xFFD488),
                                livery.dye(0xC27A36));
            }
        }
        trunk.dot(46, 12, 2.8, 0x4A2A28);
        trunk.oval(31, 2, 3, time % 3.7 < 0.12 ? 0.6 : 3.6, 0x201420);
        trunk.dot(32, 0.8, 1.1, 0xFFFFFF);
        trunk.faded(0.5).oval(29, 10, 4, 2.4, 0xF28F80);
        pen.line(-14, 21, -14 + stride, 33, 8, 0xE3B48C);
        Pen paw = pen.at(13, 20).turned(digging ? -1 + Math.sin(time * 34) * 0.6 : stride * 0.07);
        paw.line(0, 0, 0, 11, 7, 0xF0C8A0);
        paw.line("M 1 11 Q 7 11 9 15 M -1 13 Q 3 13 4 16", 2, 0xFFF8EA);
    }

    /** Draws the seed burr, about 30 units wide. */
    public static void burr(Pen pen, double turn) {
        pen.glow(0, 0, 34, 0xC8FF70, 0.35);
        for (int spike = 0; spike < 11; spike++) {
            pen.turned(turn + spike * 2 * Math.PI / 11).fill("M 6 -3.5 L 17 1 L 6 3.5 Z", 0xEEFFB8);
        }
        pen.orb(0, 0, 8.5, 8.5, 0xC4EE68, 0x5A9632);
    }
}
