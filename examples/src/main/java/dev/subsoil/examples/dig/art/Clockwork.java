package dev.subsoil.examples.dig.art;

/** The guards of the barrow. */
final class Clockwork {
    private static final int BRASS = 0xFFD880;
    private static final int OLD_BRASS = 0xA8682C;
    private static final int STEEL = 0xE0ECF4;
    private static final int OLD_STEEL = 0x66748C;
    private static final int EYE = 0xFF4838;

    private Clockwork() {}

    /** A wind-up beetle. */
    static void ticker(Pen pen, double time) {
        pen.glow(0, 8, 58, 0x68F0A8, 0.3);
        for (int leg = 0; leg < 3; leg++) {
            pen.at(-17 + leg * 15, 20)
                    .turned(Math.sin(time * 22 + leg * 2) * 0.4)
                    .line("M 0 0 L 5 8 L 1 16", 3.5, BRASS);
        }
        Pen key = pen.at(-6, -14).scaled(0.25 + 0.75 * Math.abs(Math.cos(time * 5)), 1);
        key.line(0, 4, 0, -12, 5, STEEL);
        key.ring(-9, -16, 7, 4, STEEL);
        key.ring(9, -16, 7, 4, STEEL);
        pen.orb(27, 13, 12, 11, BRASS, OLD_BRASS);
        pen.body("M -36 22 C -38 -24 24 -24 23 22 Z", 0xA8FFC8, 0x1C9868);
        pen.line("M -35 21 L 22 21 M -6 -11 L -6 20", 3, BRASS);
        pen.dot(-20, 7, 3, BRASS);
        pen.dot(8, 7, 3, BRASS);
        pen.dot(31, 10, 3.5, EYE);
    }

    static void hound(Pen pen, double time) {
        pen.glow(0, 4, 60, 0xFF7858, 0.3);
        for (int leg = 0; leg < 4; leg++) {
            pen.at(leg < 2 ? -21 : 10, 10)
                    .turned(Math.sin(time * 16 + leg * Math.PI + (leg < 2 ? 0 : 1.2)) * 0.55)
                    .line("M 0 0 L -4 13 L 1 25 L 6 25", 4.5, leg % 2 == 0 ? OLD_STEEL : STEEL);
        }
        pen.at(-28, -4).turned(Math.sin(time * 12) * 0.3).line("M 0 0 L -8 -4 L -4 -10 L -12 -14 L -8 -21", 3, STEEL);
        pen.body("M -31 -6 Q -10 -12 16 -14 L 20 14 Q 0 18 -12 10 L -29 13 Z", 0xFFA080, 0xB02C28);
        cog(pen.at(-17, 2).turned(time * 6).scaled(0.42));
        pen.at(22, -7)
                .turned(0.25 + Math.sin(time * 9) * 0.2)
                .body("M -4 -3 L 21 -3 L 19 4 L -4 7 Z", STEEL, OLD_STEEL);
        pen.body("M 8 -12 L 9 -37 L 19 -26 L 28 -24 L 45 -16 L 44 -8 L 16 -5 Z", 0xFFB498, 0xC83C30);
        pen.fill("M 21 -22 L 31 -18 L 22 -15 Z", 0xFFFAC0);
    }

    /** An armoured figure with a shield and a pick. */
    static void sentry(Pen pen, double time) {
        pen.glow(0, 0, 64, 0x90B8FF, 0.35);
        for (int side = -1; side <= 1; side += 2) {
            pen.at(side * 10, 22 - Math.max(0, Math.sin(time * 7) * side) * 5)
                    .body("M -6 -4 L 6 -4 L 6 8 L 11 15 L -6 15 Z", STEEL, OLD_STEEL);
        }
        Pen pick = pen.at(20, 6).turned(0.35 + Math.sin(time * 7) * 0.3);
        pick.line(0, 8, 0, -30, 4, OLD_BRASS);
        pick.body("M -9 -31 Q 8 -40 20 -22 Q 6 -29 -9 -26 Z", 0xFFFFFF, OLD_STEEL);
        pen.body("M -24 -14 L 24 -14 L 17 23 L -17 23 Z", 0xB8D0FF, 0x4058B0);
        pen.body("M -15 -13 L -15 -27 Q 0 -46 15 -27 L 15 -13 Z", STEEL, OLD_STEEL);
        pen.box(-7, -27, 21, 7, 2, 0x140E1C);
        pen.dot(6, -23.5, 3, EYE);
        pen.orb(-14, 6, 19, 21, BRASS, OLD_BRASS);
        cog(pen.at(-14, 6).turned(time * 2).scaled(0.5));
    }

    /** A grave light. */
    static void wisp(Pen pen, double time) {
        Pen flame = pen.at(0, Math.sin(time * 4) * 4);
        flame.glow(0, 4, 80, 0x70E8FF, 0.6);
        Pen tongues = flame.at(0, 28).scaled(1 + Math.sin(time * 11) * 0.05, 1 + Math.sin(time * 8) * 0.08);
        tongues.body(
                "M 0 0 C -30 0 -32 -28 -22 -46 L -13 -36 Q -14 -54 -2 -66 Q 2 -48 12 -42 L 19 -52 C 32 -30 30 0 0 0 Z",
                0x58B0FF,
                0xE8FFFF);
        flame.fill("M -9 0 L 2 5 Q -3 13 -9 8 Z M 19 0 L 8 5 Q 13 13 19 8 Z", 0x10305C);
    }

    /** A furnace whose nozzle points to the right. */
    static void brazier(Pen pen, double time, double charge) {
        int heat = Rgb.mix(0xE85818, 0xFFF8C8, charge);
        pen.glow(8, 0, 56 + charge * 60, 0xFF8830, 0.4 + charge * 0.7);
        pen.body("M -38 -30 L -26 -30 L -26 30 L -38 30 Z", OLD_STEEL, 0x384054);
        pen.body("M 10 -10 L 36 -17 L 36 17 L 10 10 Z", BRASS, OLD_BRASS);
        pen.orb(-6, 0, 26, 28, BRASS, OLD_BRASS);
        pen.dot(-6, 0, 17 + Math.sin(time * 13), heat);
        pen.line("M -15 -14 L -15 14 M -6 -17 L -6 17 M 3 -14 L 3 14", 3.5, 0x38200C);
        pen.oval(36, 0, 4, 14, heat);
    }

    /** Draws a toothed wheel with a radius of 26 units. */
    private static void cog(Pen pen) {
        for (int bar = 0; bar < 4; bar++) {
            pen.turned(bar * Math.PI / 4).box(-26, -5, 52, 10, 2, 0xFFF0B8);
        }
        pen.dot(0, 0, 19, 0xFFF0B8);
        pen.dot(0, 0, 8, 0x5C3418);
    }
}
