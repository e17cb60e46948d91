package dev.subsoil.examples.console;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;

/** Gives every command the same progress bar. */
public final class ProgressBars {
    private static final int COLUMNS = 79;
    private static final int REDRAW_MILLIS = 500;

    private ProgressBars() {}

    /** Starts a bar on a command's own error stream. Closing the bar ends its line. */
    public static ProgressBar open(PrintWriter err, String things, long total) {
        return ProgressBar.builder()
                .setTaskName(things)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .setConsumer(
                        new DelegatingProgressBarConsumer(
                                line -> err.append('\r').append(line).flush(), COLUMNS) {
                            @Override
                            public void close() {
                                err.println();
                                err.flush();
                            }
                        })
                .build();
    }
}
