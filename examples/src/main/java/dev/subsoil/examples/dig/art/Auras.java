package dev.subsoil.examples.dig.art;

/** What shows around a player or a creature: an item's effect, and hit points. */
public final class Auras {
    private static final int MOST_PIPS = 6;

    private Auras() {}

    public static void shield(Pen pen, double time) {
        pen.glow(0, 0, 96, 0x68B8FF, 0.7);
        pen.faded(0.22).dot(0, 0, 54, 0xB8E0FF);
        pen.ring(0, 0, 54 + Math.sin(time * 9) * 1.5, 3.5, 0xD8F0FF);
        pen.turned(time * 4).sparkle(54, 0, 12, 0xFFFFFF);
    }

    /** Draws streaks behind a player who faces right. */
    public static void haste(Pen pen, double time) {
        for (int streak = 0; streak < 5; streak++) {
            double age = (time * 3 + Noise.at(streak, 2)) % 1;
            double y = -24 + streak * 13;
            pen.faded(1 - age).line(-38 - age * 50, y, -62 - age * 70, y, 4, 0xC8FF80);
        }
    }

    /** Draws a pip above a creature for each of its hit points, or their number if they are many. */
    public static void hitPoints(Pen pen, int left, int full) {
        if (full > MOST_PIPS) {
            pen.box(-26, -60, 52, 24, 12, 0x140E1C);
            pen.text(Integer.toString(left), 0, -48, 20, 0.5, 0xFF8878);
            return;
        }
        for (int pip = 0; pip < full; pip++) {
            double x = (pip - (full - 1) / 2.0) * 15;
            pen.dot(x, -47, 7, 0x140E1C);
            pen.dot(x, -47, 4.8, pip < left ? 0xFF6858 : 0x584858);
        }
    }
}
