package dev.subsoil.examples.dig.art;

import dev.subsoil.core.Direction;

/** Chooses a creature's picture by the name of its kind, and draws what can happen to any of them. */
public final class Creatures {
    private Creatures() {}

    /**
     * Draws a creature.
     *
     * @param charge how near its ranged attack is, from 0 to 1
     */
    public static void draw(Pen pen, String kind, Direction direction, double time, double charge) {
        Pen upright = direction == Direction.LEFT ? pen.facing(direction) : pen;
        switch (StandIns.of(kind)) {
            case "seep" -> SaltCreatures.seep(upright, time);
            case "skitter" -> SaltCreatures.skitter(pen, time);
            case "arcmite" -> SaltCreatures.arcmite(pen.facing(direction), time, charge);
            case "auger" -> SaltCreatures.auger(pen.facing(direction), time);
            case "grub" -> LoamCreatures.grub(pen.facing(direction), time);
            case "borer" -> LoamCreatures.borer(pen.facing(direction), time);
            case "puffer" -> LoamCreatures.puffer(charge > 0 ? pen.facing(direction) : upright, time, charge);
            case "warden" -> LoamCreatures.warden(pen, time);
            case "drone" -> LoamCreatures.drone(upright, time);
            case "ticker" -> Clockwork.ticker(pen.facing(direction), time);
            case "hound" -> Clockwork.hound(pen.facing(direction), time);
            case "sentry" -> Clockwork.sentry(upright, time);
            case "wisp" -> Clockwork.wisp(upright, time);
            case "brazier" -> Clockwork.brazier(pen.facing(direction), time, charge);
            default -> SaltCreatures.stranger(pen.facing(direction), Rgb.mix(colour(kind), 0xFFFFFF, charge), time);
        }
    }

    /** Returns the colour that a kind is known by. */
    public static int colour(String kind) {
        return switch (StandIns.of(kind)) {
            case "seep" -> 0x58F0D0;
            case "skitter" -> 0xFF7FA0;
            case "arcmite" -> 0xA8A8FF;
            case "auger" -> 0xFFB48C;
            case "grub" -> 0xFFE8C8;
            case "borer" -> 0x58C8E8;
            case "puffer" -> 0xDCA8F8;
            case "warden" -> 0xB4F0C8;
            case "drone" -> 0xFFD448;
            case "ticker" -> 0x68F0A8;
            case "hound" -> 0xFF7858;
            case "sentry" -> 0x90B8FF;
            case "wisp" -> 0x70E8FF;
            case "brazier" -> 0xFF8830;
            default -> Rgb.forName(kind);
        };
    }

    /** Draws a creature that is passing through the ground. */
    public static void stain(Pen pen, String kind, double time) {
        SaltCreatures.stain(pen, colour(kind), time);
    }

    /** Grows salt over a creature from the feet up, until it is all covered at 1. */
    public static void crust(Pen pen, double fraction, double time) {
        pen.glow(0, 5, 60, 0xD0F4FF, 0.35 * fraction);
        for (int crystal = (int) (fraction * 22) - 1; crystal >= 0; crystal--) {
            double x = (crystal * 0.618 % 1 - 0.5) * (66 - crystal);
            Pen prism = pen.at(x, 35 - crystal * 2.9)
                    .turned(x * 0.022 + (Noise.at(crystal, 1) - 0.5) * 0.8)
                    .scaled(0.75 + Noise.at(crystal, 2) * 0.5);
            prism.faded(0.92).body("M -7 2 L -8 -15 L 0 -24 L 8 -15 L 7 2 Z", 0xFFFFFF, 0xB8D4F0);
            prism.faded(0.5).fill("M 0 -24 L 8 -15 L 7 2 L 1 2 Z", 0x9C9CD8);
        }
        pen.sparkle(14, 20 - fraction * 40, 9 * Math.abs(Math.sin(time * 6)), 0xFFFFFF);
    }

    /** Draws the honey that holds a creature still. */
    public static void honey(Pen pen) {
        pen.faded(0.5).body("M -38 36 C -46 -8 -26 -36 0 -36 C 26 -36 46 -8 38 36 Z", 0xFFDC70, 0xE08410);
        pen.faded(0.8).line("M -27 -8 Q -22 -25 -8 -28", 3.5, 0xFFF8DC);
    }

    /** Draws the letter that a creature carries. */
    public static void badge(Pen pen, String letter) {
        pen.orb(0, 2, 15, 15, 0x2C4A54, 0x16242E);
        pen.ring(0, 2, 15, 2, 0xFFE9A0);
        pen.text(letter, 0, 2, 22, 0.5, 0xFFF4C8);
    }
}
