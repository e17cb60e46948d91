package dev.subsoil.examples.mines;

import java.io.PrintWriter;

/** A bar that redraws itself on one line, only when its percentage changes, so that a log stays short. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 40;

    private final PrintWriter out;
    private final int total;
    private int shownPercent = -1;

    ProgressBar(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
    }

    void show(int done) {
        int percent = (int) (100L * done / total);
        if (percent != shownPercent) {
            shownPercent = percent;
            int filled = percent * WIDTH / 100;
            out.print("\r[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + percent + "%");
            out.flush();
        }
    }

    @Override
    public void close() {
        if (shownPercent >= 0) {
            out.println();
            out.flush();
        }
    }
}
