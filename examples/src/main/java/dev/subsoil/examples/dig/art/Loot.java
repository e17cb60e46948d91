package dev.subsoil.examples.dig.art;

/** Treasure, power-ups, keys and what they open. */
public final class Loot {
    private static final int GOLD = 0xFFF0A0;
    private static final int OLD_GOLD = 0xE09820;
    private static final int WOOD = 0xB8763C;
    private static final int OLD_WOOD = 0x6C3A1C;

    private Loot() {}

    /** Draws an item, and returns false if its kind is none of these. */
    static boolean draw(Pen pen, String kind, double time) {
        Pen floating = pen.at(0, Math.sin(time * 3) * 3);
        switch (kind) {
            case "coin" -> coin(pen, time);
            case "idol" -> idol(pen, time);
            case "chest" -> chest(pen);
            case "crown" -> crown(floating, time);
            case "heart" -> heart(pen.scaled(1 + Math.sin(time * 5) * 0.06));
            case "boots" -> boots(floating);
            case "helmet" -> helmet(floating);
            case "key" -> key(floating, time);
            case "door" -> door(pen);
            case "lever" -> lever(pen);
            case "crank" -> crank(pen, time);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Draws a portcullis that fills a cell, in the colour of the kind of item that opens it. */
    public static void gate(Pen pen, String opener) {
        int rgb = colour(opener);
        pen.box(-44, -46, 88, 92, 6, 0x100C14);
        pen.line("M -30 -42 L -30 42 M -10 -42 L -10 42 M 10 -42 L 10 42 M 30 -42 L 30 42", 7, rgb);
        pen.line("M -40 -22 L 40 -22 M -40 22 L 40 22", 8, Rgb.times(rgb, 0.7));
        pen.glow(0, 0, 70, rgb, 0.3);
    }

    /** Marks an item that needs a key. */
    public static void padlock(Pen pen) {
        pen.line("M -8 -2 L -8 -10 C -8 -21 8 -21 8 -10 L 8 -2", 8, 0x140E1C);
        pen.line("M -8 -2 L -8 -10 C -8 -21 8 -21 8 -10 L 8 -2", 4.5, 0xE0ECF4);
        pen.body("M -14 -4 L 14 -4 L 14 17 L -14 17 Z", 0xE0ECF4, 0x8894AC);
        pen.line(0, 4, 0, 10, 4.5, 0x140E1C);
    }

    private static int colour(String kind) {
        return switch (kind) {
            case "lever" -> 0xFF6858;
            case "crank" -> 0x58D0FF;
            default -> Rgb.forName(kind);
        };
    }

    private static void coin(Pen pen, double time) {
        pen.glow(0, 0, 46, 0xFFC040, 0.3);
        Pen face = pen.scaled(0.45 + 0.55 * Math.abs(Math.cos(time * 2)), 1);
        face.orb(0, 0, 18, 18, GOLD, OLD_GOLD);
        face.ring(0, 0, 12, 2, 0xB87410);
        face.box(-4, -4, 8, 8, 1, 0x8C5408);
    }

    /** A jade owl. */
    private static void idol(Pen pen, double time) {
        pen.glow(0, 0, 74, 0x58F0A0, 0.5);
        pen.body(
                "M -14 26 C -26 6 -21 -12 -19 -32 L -8 -23 L 8 -23 L 19 -32 C 21 -12 26 6 14 26 Z", 0xB8FFD8, 0x18A068);
        pen.body("M -22 34 L -18 24 L 18 24 L 22 34 Z", GOLD, OLD_GOLD);
        for (int side = -1; side <= 1; side += 2) {
            pen.dot(side * 9, -11, 7.5, GOLD);
            pen.dot(side * 9, -11, 3.2, 0x0C4030);
        }
        pen.fill("M -4 -4 L 4 -4 L 0 5 Z", OLD_GOLD);
        pen.sparkle(19, -24, 7 + 5 * Math.sin(time * 5), 0xFFFFFF);
    }

    private static void chest(Pen pen) {
        pen.glow(0, 8, 70, 0xFFC040, 0.4);
        pen.body("M -32 34 L -32 -2 C -32 -26 32 -26 32 -2 L 32 34 Z", WOOD, OLD_WOOD);
        pen.line("M -31 2 L 31 2 M -19 -15 L -19 32 M 19 -15 L 19 32", 5, 0xFFD060);
        pen.orb(0, 5, 6, 8, GOLD, OLD_GOLD);
    }

    private static void crown(Pen pen, double time) {
        pen.glow(0, 0, 130, 0xFFC040, 0.8);
        pen.body("M -27 24 L -36 -20 L -16 -2 L 0 -31 L 16 -2 L 36 -20 L 27 24 Z", GOLD, OLD_GOLD);
        pen.line(-26, 15, 26, 15, 3, 0xA86410);
        pen.orb(0, 2, 6, 8, 0xFF98A0, 0xD01838);
        pen.sparkle(0, -32, 9 + 5 * Math.sin(time * 6), 0xFFFFFF);
    }

    private static void heart(Pen pen) {
        pen.glow(0, 0, 70, 0xFF5878, 0.5);
        pen.body("M 0 27 C -46 -4 -22 -38 0 -13 C 22 -38 46 -4 0 27 Z", 0xFFA8B8, 0xE01848);
        pen.faded(0.8).line("M -19 -6 Q -18 -15 -11 -15", 3.5, 0xFFFFFF);
    }

    private static void boots(Pen pen) {
        pen.glow(0, 0, 70, 0xA8FF58, 0.5);
        pen.body("M -13 -26 L 11 -26 L 10 2 Q 33 6 31 24 L -15 24 Z", 0xD8FF98, 0x48A828);
        pen.line(-14, 24, 30, 24, 5, OLD_WOOD);
        pen.body("M -4 -2 Q -14 -24 -37 -24 L -30 -15 L -36 -11 L -26 -5 L -29 1 Q -14 6 -4 -2 Z", 0xFFFFFF, 0xC8DCF0);
    }

    private static void helmet(Pen pen) {
        pen.glow(0, 0, 74, 0x88C8FF, 0.6);
        pen.body("M -26 26 L -26 0 C -26 -36 26 -36 26 0 L 26 26 L 9 20 L 9 6 L -9 6 L -9 20 Z", 0xF0FAFF, 0x5890E0);
        pen.line("M -18 0 L 18 0", 6, 0x142850);
        pen.line("M 0 -30 L 0 10", 6, 0xFFD060);
    }

    private static void key(Pen pen, double time) {
        pen.glow(0, 0, 90, 0xFFD860, 0.7);
        Pen key = pen.turned(-0.5);
        String shaft = "M -8 0 L 32 0 M 30 0 L 30 13 M 19 0 L 19 10";
        key.line(shaft, 11, 0x40240C);
        key.ring(-20, 0, 12, 11, 0x40240C);
        key.line(shaft, 7, 0xFFDC68);
        key.ring(-20, 0, 12, 7, 0xFFDC68);
        pen.sparkle(-24, -4, 7 + 5 * Math.sin(time * 6), 0xFFFFFF);
    }

    private static void door(Pen pen) {
        pen.body("M -38 42 L -38 -8 C -38 -56 38 -56 38 -8 L 38 42 Z", 0xF0DCB8, 0x988068);
        pen.body("M -27 42 L -27 -7 C -27 -41 27 -41 27 -7 L 27 42 Z", WOOD, OLD_WOOD);
        pen.line("M -9 -30 L -9 40 M 9 -30 L 9 40", 2, 0x48240C);
        pen.line("M -26 -8 L 26 -8 M -26 26 L 26 26", 4, 0x383040);
        pen.ring(17, 10, 4.5, 2.5, GOLD);
    }

    private static void lever(Pen pen) {
        pen.glow(6, 0, 70, colour("lever"), 0.5);
        pen.line(0, 26, 16, -16, 6, 0xE0ECF4);
        pen.orb(17, -19, 11, 11, 0xFFB8A8, colour("lever"));
        pen.body("M -25 35 C -23 8 23 8 25 35 Z", colour("lever"), 0x882820);
    }

    private static void crank(Pen pen, double time) {
        pen.glow(0, 0, 70, colour("crank"), 0.5);
        Pen wheel = pen.turned(Math.sin(time * 2) * 0.3);
        wheel.line("M -24 0 L 24 0 M -12 -21 L 12 21 M 12 -21 L -12 21", 4, 0xE0ECF4);
        wheel.ring(0, 0, 25, 8, colour("crank"));
        wheel.orb(0, 0, 7, 7, GOLD, OLD_GOLD);
    }
}
