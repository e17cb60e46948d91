package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.format.MouseReplay.Pointer;
import java.util.Arrays;

/** Where the pointer went while the timer ran. Nothing writes to it once a replay holds it. */
public final class PointerTrack {
    public static final int LEFT = 1;
    public static final int RIGHT = 2;
    public static final int MIDDLE = 4;

    /** The size of a cell in the classic programs, and so the unit in which players compare paths. */
    public static final int CLASSIC_CELL_PIXELS = 16;

    /** Bounds memory. At this many, every second sample goes, and later ones are taken half as often. */
    private static final int MOST_SAMPLES = 1 << 18;

    private static final int BUTTON_BITS = 3;

    private final int cellPixels;

    /** A sample's time, with its buttons in the low bits. */
    private int[] stamps = new int[512];

    private float[] xs = new float[stamps.length];
    private float[] ys = new float[stamps.length];
    private int count;
    private int spacingMillis = 1;

    private double pathPixels;
    private double lastX = Double.NaN;
    private double lastY;

    PointerTrack(int cellPixels) {
        this.cellPixels = cellPixels;
    }

    /** Lengthens the path to a place on the board. */
    void walkTo(double x, double y) {
        if (!Double.isNaN(lastX)) {
            pathPixels += Math.sqrt((x - lastX) * (x - lastX) + (y - lastY) * (y - lastY));
        }
        lastX = x;
        lastY = y;
    }

    public double path() {
        return pathPixels * CLASSIC_CELL_PIXELS / cellPixels;
    }

    /** Notes the pointer at some time on the timer. It replaces a sample that is too close before it. */
    void sample(long millis, long x, long y, int buttons) {
        int time = (int) Math.max(0, Math.min(millis, MinesInput.MAX_MILLIS));
        if (count > 0 && time - timeOf(count - 1) < spacingMillis) {
            time = timeOf(--count);
        } else if (count == stamps.length) {
            makeRoom();
        }
        stamps[count] = time << BUTTON_BITS | buttons;
        xs[count] = (float) x;
        ys[count] = (float) y;
        count++;
    }

    private void makeRoom() {
        if (count < MOST_SAMPLES) {
            stamps = Arrays.copyOf(stamps, 2 * count);
            xs = Arrays.copyOf(xs, 2 * count);
            ys = Arrays.copyOf(ys, 2 * count);
            return;
        }
        count /= 2;
        spacingMillis *= 2;
        for (int i = 0; i < count; i++) {
            stamps[i] = stamps[2 * i];
            xs[i] = xs[2 * i];
            ys[i] = ys[2 * i];
        }
    }

    private int timeOf(int sample) {
        return stamps[sample] >> BUTTON_BITS;
    }

    /** Returns the last sample at or before a time. With no samples, the pointer is off the board. */
    public Pointer at(long millis) {
        if (count == 0) {
            return new Pointer(-1, -1, false, false, false);
        }
        int time = (int) Math.max(0, Math.min(millis, MinesInput.MAX_MILLIS));
        int found = Arrays.binarySearch(stamps, 0, count, time << BUTTON_BITS | LEFT | RIGHT | MIDDLE);
        int sample = found >= 0 ? found : Math.max(0, -found - 2);
        int buttons = stamps[sample];
        return new Pointer(
                (double) xs[sample] / cellPixels,
                (double) ys[sample] / cellPixels,
                (buttons & LEFT) != 0,
                (buttons & RIGHT) != 0,
                (buttons & MIDDLE) != 0);
    }
}
