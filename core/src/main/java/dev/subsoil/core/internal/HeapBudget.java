package dev.subsoil.core.internal;

import dev.subsoil.core.InvalidDataException;

/**
 * The memory that reading one file may take. A reader charges what it is about to hold, so that a file which is too
 * large for this JVM is refused, where it would otherwise take the host down with it.
 */
public final class HeapBudget {
    private static final int MEGABYTE = 1024 * 1024;

    private final long heapBytes;
    private long leftBytes;

    public HeapBudget(long heapBytes) {
        this.heapBytes = heapBytes;
        this.leftBytes = heapBytes / 4 * 3; // The rest is for the host, and for the collector to work in.
    }

    public static HeapBudget ofThisJvm() {
        return new HeapBudget(Runtime.getRuntime().maxMemory());
    }

    public void charge(long bytes) {
        leftBytes -= bytes;
        if (leftBytes < 0) {
            throw new InvalidDataException(
                    "",
                    "the file is too large to read in a heap of " + heapBytes / MEGABYTE
                            + " MB; if you trust it, give Java more with -Xmx");
        }
    }
}
