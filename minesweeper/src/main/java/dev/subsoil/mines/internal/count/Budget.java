package dev.subsoil.mines.internal.count;

/** An allowance of work. It is counted in operations, so that a result does not depend on the machine. */
public final class Budget {
    private long left;

    public Budget(long operations) {
        this.left = operations;
    }

    /** Charges for some work, and returns whether it was covered. */
    public boolean spend(long operations) {
        left -= operations;
        return left >= 0;
    }

    public void exhaust() {
        left = -1;
    }

    public long left() {
        return left;
    }

    public boolean isSpent() {
        return left < 0;
    }
}
