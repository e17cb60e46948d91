package dev.subsoil.mines;

/** How kind a board is to the first reveal, which is when it lays its mines. */
public enum FirstClick {
    /** The first cell is never a mine. */
    SAFE,
    /** The first cell is a zero. On a board too dense for that, it is safe and shows the lowest number possible. */
    OPENING,
    /** The first cell is as likely to be a mine as any other. */
    UNPROTECTED
}
