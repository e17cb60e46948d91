package dev.subsoil.examples.dig.art;

import java.util.Map;
import java.util.function.Consumer;

/** The bonus items of the mines: pale remains on a dark tablet. */
final class Fossils {
    private static final int BONE = 0xFFF0D0;
    private static final int SHADOW = 0x5C4238;

    private static final Map<String, Consumer<Pen>> BY_KIND = Map.of(
            "shell", Fossils::shell,
            "fern", Fossils::fern,
            "ammonite", Fossils::ammonite,
            "trilobite", Fossils::trilobite,
            "fishbone", Fossils::fishbone,
            "claw", Fossils::claw,
            "skull", Fossils::skull);

    private Fossils() {}

    /** Draws a fossil, or returns false if the kind is none. */
    static boolean draw(Pen pen, String kind, double time) {
        Consumer<Pen> remains = BY_KIND.get(kind);
        if (remains == null) {
            return false;
        }
        pen.glow(0, 0, 105, 0xFFD890, 0.5 + 0.12 * Math.sin(time * 5));
        pen.body("M -37 -14 L -22 -34 L 18 -36 L 37 -18 L 36 22 L 18 36 L -24 34 L -38 16 Z", 0x94705C, SHADOW);
        remains.accept(pen);
        pen.sparkle(28, -27, 7 + 5 * Math.sin(time * 5), 0xFFFFFF);
        return true;
    }

    private static void shell(Pen pen) {
        pen.fill("M -10 25 L -7 17 L -27 -4 C -24 -32 24 -32 27 -4 L 7 17 L 10 25 Z", BONE);
        for (int rib = -2; rib <= 2; rib++) {
            pen.at(0, 20).turned(rib * 0.3).line(0, -7, 0, -42, 1.8, SHADOW);
        }
    }

    private static void fern(Pen pen) {
        Pen frond = pen.turned(0.4);
        frond.line(0, 29, 0, -28, 2.6, BONE);
        for (int leaf = 0; leaf < 6; leaf++) {
            double y = 20 - leaf * 8;
            frond.line(0, y, 19 - leaf * 2.8, y - 7, 4, BONE);
            frond.line(0, y, -19 + leaf * 2.8, y - 7, 4, BONE);
        }
    }

    private static void ammonite(Pen pen) {
        for (int chamber = 0; chamber < 34; chamber++) {
            double radius = 2.2 * Math.exp(chamber * 0.066);
            Pen whorl = pen.at(-3, -2).turned(chamber * 0.4);
            whorl.oval(radius, 0, radius * 0.5 + 1, radius * 0.3 + 1, SHADOW);
            whorl.oval(radius, 0, radius * 0.5, radius * 0.3, BONE);
        }
    }

    private static void trilobite(Pen pen) {
        pen.fill("M -23 4 C -26 -36 26 -36 23 4 L 17 -10 L -17 -10 Z", BONE);
        for (int rib = 0; rib < 6; rib++) {
            double half = 15 - rib * rib * 0.42;
            pen.line(-half, -5 + rib * 6, half, -5 + rib * 6, 4, BONE);
        }
        pen.line("M -6 -20 L -3 27 M 6 -20 L 3 27", 1.6, SHADOW);
    }

    private static void fishbone(Pen pen) {
        pen.fill("M 12 -14 Q 26 -11 31 1 Q 24 13 12 14 Z M -20 0 L -31 -12 L -28 0 L -31 12 Z", BONE);
        pen.line("M -22 0 L 14 0 M 2 -16 L 7 0 L 2 16 M -7 -14 L -2 0 L -7 14 M -15 -9 L -11 0 L -15 9", 2.8, BONE);
        pen.dot(20, -3, 2.6, SHADOW);
    }

    private static void claw(Pen pen) {
        pen.fill("M -25 -8 C -8 -36 34 -20 23 27 C 16 0 0 -4 -13 12 Q -24 6 -25 -8 Z", BONE);
        pen.line("M -12 -7 Q 10 -16 19 5 M -18 -14 Q -10 -4 -8 6", 1.8, SHADOW);
    }

    private static void skull(Pen pen) {
        pen.fill(
                "M -28 4 Q -30 -22 -8 -21 L 26 -9 Q 33 -3 29 5 L 24 11 L 21 5 L 16 12 L 12 5 L 7 12 L 3 5 L -16 8 Z",
                BONE);
        pen.line("M -22 10 Q -12 23 24 19", 5, BONE);
        pen.oval(-13, -8, 6.5, 6, SHADOW);
        pen.fill("M -1 -11 L 12 -5 L 0 -1 Z M 21 -5 L 26 -2 L 21 -1 Z", SHADOW);
    }
}
