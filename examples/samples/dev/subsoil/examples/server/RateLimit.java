package dev.subsoil.examples.server;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongSupplier;

/** Admits so many callers in any minute. On loopback all have one address, so they share one limit. */
final class RateLimit {
    private static final long MINUTE_NANOS = Duration.ofMinutes(1).toNanos();

    private final int most;
    private final LongSupplier nanoTime;
    private final Queue<Long> admitted = new ArrayDeque<>();

    RateLimit(int most, LongSupplier nanoTime) {
        this.most = most;
        this.nanoTime = nanoTime;
    }

    /** Admits the caller and returns 0, or else returns the seconds until it would. */
    synchronized long secondsToWait() {
        long now = nanoTime.getAsLong();
        admitted.removeIf(then -> now - then >= MINUTE_NANOS);
        if (admitted.size() < most) {
            admitted.add(now);
            return 0;
        }
        return (long) Math.ceil((double) (admitted.element() + MINUTE_NANOS - now) / 1e9);
    }
}
