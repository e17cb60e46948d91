package dev.subsoil.dig.internal.field;

/** The largest game that is accepted. */
public final class Limits {
    /** The latest edition of the rules. A change to how a config plays takes a new one, and keeps the old ones. */
    public static final int NEWEST_RULES = 3;

    /** Cells along either side of a field. */
    public static final int SIDE = 256;

    public static final int ROUNDS = 1000;
    public static final int CELLS_IN_ALL_ROUNDS = 4_000_000;
    /** Enemies, objects, items or tunnels in one round, and entries in one table. */
    public static final int PER_ROUND = 4096;

    public static final int KINDS = 256;
    public static final double CELLS_PER_SECOND = 30;
    public static final double SECONDS = 3600;
    public static final long POINTS = 1_000_000_000;

    public static final int HIT_POINTS = 1000;
    public static final int MOST_LIVES = 999;
    public static final int SEATS = 4;
    public static final int LAST_ROUND = 1_000_000_000;

    private Limits() {}
}
