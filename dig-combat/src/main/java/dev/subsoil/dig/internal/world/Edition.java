package dev.subsoil.dig.internal.world;

/** The edition of the rules that a game plays by. Each question names one way in which the editions differ. */
public record Edition(int number) {
    /** Whether a tap that comes too early for the next pump counts once it is due. */
    public boolean buffersTaps() {
        return number >= 2;
    }

    /** Whether holding fire lets the player walk while the harpoon is not out. */
    public boolean freesPlayerBetweenThrows() {
        return number >= 2;
    }

    /** Whether the turn window holds for a throw. */
    public boolean cutsCornersToThrow() {
        return number >= 2;
    }

    /** Whether the distance that a cut corner saves is paid back. */
    public boolean chargesForCorners() {
        return number >= 2;
    }

    /** Whether each press and release of fire reaches a step, however short it was. */
    public boolean keepsFireChanges() {
        return number >= 2;
    }

    /** Whether enemies come out one at a time after a death, and follow each other at a distance. */
    public boolean keepsEnemiesApart() {
        return number >= 2;
    }

    /** Whether an enemy that is sent home faces as it first did. */
    public boolean restoresFacing() {
        return number >= 2;
    }

    /** Whether the checksum is made from numbers alone, with a quicker mix. */
    public boolean hashesQuickly() {
        return number >= 2;
    }

    /** Whether rules are asked about an exit's win before the exit is taken, so that one that they refuse stays. */
    public boolean keepsRefusedExits() {
        return number >= 3;
    }

    /** Returns whether another edition plays a game as this one does, given whether its rules can refuse an exit. */
    public boolean playsLike(int other, boolean exitsCanBeRefused) {
        return other == number || (!exitsCanBeRefused && Math.min(other, number) == 2 && Math.max(other, number) == 3);
    }
}
