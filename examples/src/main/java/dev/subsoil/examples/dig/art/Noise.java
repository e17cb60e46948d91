package dev.subsoil.examples.dig.art;

/** Irregularity that depends only on position, so that a picture is the same each time it is drawn. */
public final class Noise {
    /**
     * A place in a mosaic of irregular plates.
     *
     * @param tone a number from 0 to 1 that the whole plate shares
     * @param toEdge roughly the distance to the next plate
     * @param toCentre the distance to the plate's middle
     * @param below how far the place lies below that middle
     */
    public record Plate(double tone, double toEdge, double toCentre, double below) {}

    private Noise() {}

    /** Returns a number from 0 to 1 that is unrelated to those of the neighbours. */
    public static double at(int x, int y) {
        int hash = x * 0x27D4EB2F + y * 0x165667B1 + 0x3C6EF372;
        hash = (hash ^ hash >>> 15) * 0x85EBCA6B;
        hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
        return (hash >>> 8) / (double) (1 << 24);
    }

    /** Returns a number from -0.5 to 0.5 that changes gently, about once a unit. */
    public static double smooth(double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double across = ease(x - left);
        double upper = at(left, top) * (1 - across) + at(left + 1, top) * across;
        double lower = at(left, top + 1) * (1 - across) + at(left + 1, top + 1) * across;
        return upper + (lower - upper) * ease(y - top) - 0.5;
    }

    /** Returns the place of a point among plates that are about a unit wide. */
    public static Plate plate(double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double nearest = 9;
        double second = 9;
        double tone = 0;
        double below = 0;
        for (int row = top - 1; row <= top + 1; row++) {
            for (int col = left - 1; col <= left + 1; col++) {
                double chance = at(col, row);
                int bits = (int) (chance * (1 << 24));
                double dx = x - col - (bits & 255) / 256.0;
                double dy = y - row - (bits >> 8 & 255) / 256.0;
                double squared = dx * dx + dy * dy;
                if (squared < nearest) {
                    second = nearest;
                    nearest = squared;
                    tone = chance;
                    below = dy;
                } else if (squared < second) {
                    second = squared;
                }
            }
        }
        return new Plate(tone, Math.sqrt(second) - Math.sqrt(nearest), Math.sqrt(nearest), below);
    }

    /** Rises gently from 0 to 1 as its argument does, and stays level outside. */
    public static double ease(double fraction) {
        double t = fraction < 0 ? 0 : fraction > 1 ? 1 : fraction;
        return t * t * (3 - 2 * t);
    }
}
