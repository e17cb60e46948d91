package dev.subsoil.examples.dig.art;

/** Gems, boulders and the way out of a cave. */
public final class Cavern {
    private static final String DOORWAY = "M -27 46 L -27 -8 C -27 -42 27 -42 27 -8 L 27 46 Z";

    private Cavern() {}

    /** Draws an item, and returns false if its kind is none of these. */
    static boolean draw(Pen pen, String kind, double time) {
        switch (isExit(kind) ? "exit" : kind) {
            case "gem" -> gem(pen, 0x38D8F8, time);
            case "ruby" -> gem(pen, 0xFF3058, time);
            case "emerald" -> gem(pen, 0x38E070, time);
            case "exit" -> exit(pen, time);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Marks an item that waits for a quota with the number that is still wanted. An exit is barred as well. */
    public static void quota(Pen pen, String kind, int wanted) {
        if (isExit(kind)) {
            pen.body(DOORWAY, 0x585070, 0x2C2840);
            pen.line("M -9 -31 L -9 45 M 9 -31 L 9 45", 2, 0x1C1828);
        }
        String number = Integer.toString(wanted);
        double half = pen.widthOf(number, 32) / 2 + 8;
        pen.box(-half - 2, -8, 2 * half + 4, 40, 10, 0xE0ECF4);
        pen.box(-half, -6, 2 * half, 36, 8, 0x140E1C);
        pen.text(number, 0, 12, 32, 0.5, 0xFFF4D0);
    }

    /** The light stays where it is, and the pits on its face turn as it would have rolled to a column. */
    static void boulder(Pen pen, int rgb, double column) {
        Pen face = pen.turned(column / 0.45);
        pen.orb(0, 0, 45, 45, Rgb.mix(rgb, 0xFFFFFF, 0.3), Rgb.times(rgb, 0.42));
        face.faded(0.45)
                .line("M -38 -14 L -20 -8 L -11 4 L -16 19 M -11 4 L 5 8 M 19 -36 L 14 -21 L 24 -11", 2.6, 0x241C30);
        for (int pit = 0; pit < 5; pit++) {
            face.turned(pit * 1.3).faded(0.25).oval(20 + pit % 3 * 6, 8, 7 - pit * 0.7, 5, 0x241C30);
        }
        pen.faded(0.3).line("M -33 -16 Q -26 -33 -7 -36", 6, 0xFFFFFF);
    }

    private static boolean isExit(String kind) {
        return kind.endsWith("exit");
    }

    private static void gem(Pen pen, int rgb, double time) {
        pen.glow(0, 0, 66, rgb, 0.4 + 0.1 * Math.sin(time * 2));
        pen.body("M -38 -8 L -21 -32 L 21 -32 L 38 -8 L 0 42 Z", Rgb.mix(rgb, 0xFFFFFF, 0.45), Rgb.times(rgb, 0.75));
        pen.faded(0.75).fill("M -21 -32 L -14 -8 L 0 -32 Z M 0 -32 L 14 -8 L 21 -32 Z", 0xFFFFFF);
        pen.faded(0.3).fill("M -14 -8 L 14 -8 L 0 42 Z M -38 -8 L -21 -32 L -14 -8 Z", 0xFFFFFF);
        pen.faded(0.35).fill("M 14 -8 L 38 -8 L 0 42 Z", 0x201050);
        pen.sparkle(-20, -28, Math.max(0, 15 * Math.sin(time * 2.3)), 0xFFFFFF);
    }

    /** Steps that climb to daylight. */
    private static void exit(Pen pen, double time) {
        pen.body("M -41 46 L -41 -8 C -41 -60 41 -60 41 -8 L 41 46 Z", 0xF0E8F0, 0x9088A8);
        pen.body(DOORWAY, Rgb.mix(0xFFFFFF, 0xFFF0B0, 0.5 + 0.5 * Math.sin(time * 6)), 0xFFB040);
        pen.faded(0.6).line("M -23 39 L 23 39 M -18 27 L 18 27 M -13 17 L 13 17", 4, 0xA05818);
        pen.fill("M 0 -22 L 13 -5 L 5 -5 L 5 7 L -5 7 L -5 -5 L -13 -5 Z", 0x28A058);
    }
}
