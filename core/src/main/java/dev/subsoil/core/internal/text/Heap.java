package dev.subsoil.core.internal.text;

/** A JVM's memory, as far as reading a file may use it. */
public record Heap(long bytes) {
    private static final int MEGABYTE = 1024 * 1024;

    public static Heap ofThisJvm() {
        return new Heap(Runtime.getRuntime().maxMemory());
    }

    /** The last quarter is for the host, and for the collector to work in. */
    public boolean holds(long needed) {
        return needed <= bytes / 4 * 3;
    }

    public String refusal() {
        return "the file is too large to read in a heap of " + bytes / MEGABYTE
                + " MB; if you trust it, give Java more with -Xmx";
    }
}
