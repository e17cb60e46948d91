package dev.subsoil.examples.dig.art;

/** The bodies of rules that have pictures of their own. Any other is a spark. */
public final class Landmarks {
    private static final int[] PORTAL_COLOURS = {0x58D0FF, 0xFF70D8, 0x90FF70, 0xFFC040, 0xB090FF, 0xFF6858};

    private Landmarks() {}

    /** Draws a portal in the colour of its pair. */
    public static void portal(Pen pen, int pair, double time) {
        int rgb = PORTAL_COLOURS[pair % PORTAL_COLOURS.length];
        pen.glow(0, 0, 95, rgb, 0.6);
        pen.dot(0, 0, 33, Rgb.times(rgb, 0.15));
        for (int ring = 0; ring < 3; ring++) {
            double inward = (time * 0.7 + ring / 3.0) % 1;
            pen.faded(1 - inward).ring(0, 0, 33 * (1 - inward), 3, rgb);
        }
        pen.ring(0, 0, 34, 5, rgb);
    }

    public static void beacon(Pen pen) {
        pen.body("M -5 14 L 5 14 L 8 34 L 18 40 L -18 40 L -8 34 Z", 0xA89C98, 0x605460);
        pen.body("M -24 0 L 24 0 Q 18 17 0 17 Q -18 17 -24 0 Z", 0xE0C088, 0x886038);
    }

    public static void flame(Pen pen, double time) {
        pen.glow(0, -16, 150, 0xFFA040, 0.8);
        Pen tongue = pen.scaled(1, 1 + 0.12 * Math.sin(time * 13));
        tongue.fill("M -16 0 Q -20 -20 -2 -44 Q 2 -26 12 -30 Q 22 -12 16 0 Z", 0xFF8030);
        tongue.fill("M -8 0 Q -10 -12 0 -24 Q 10 -12 8 0 Z", 0xFFF0A0);
    }

    /** Returns the colour of the spark that stands for a kind of body, whose name ends with its own after the rule's. */
    public static int colour(String kind) {
        if (kind.endsWith(".bolt")) {
            return 0x60F0FF;
        }
        return kind.endsWith(".spore") ? 0xFF58C8 : Rgb.forName(kind);
    }
}
