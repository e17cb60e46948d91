package dev.subsoil.core.internal;

/** An order-sensitive 64-bit hash. Stored replays hold its results, so the mixing can never change. */
public final class Checksum {
    private static final long FIRST = 0x5375_6273_6F69_6C31L;

    private long hash = FIRST;

    public Checksum reset() {
        hash = FIRST;
        return this;
    }

    public Checksum add(long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        hash = (mixed ^ (mixed >>> 29)) + 0x632BE59BD9B4E019L;
        return this;
    }

    public Checksum add(boolean value) {
        return add(value ? 1 : 0);
    }

    public long value() {
        long mixed = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
