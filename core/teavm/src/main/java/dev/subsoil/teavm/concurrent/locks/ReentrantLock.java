package dev.subsoil.teavm.concurrent.locks;

/** As much of the JDK's lock as Jackson's caches use. They never yield while they hold it, so it need do nothing. */
public final class ReentrantLock {
    public ReentrantLock() {}

    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
