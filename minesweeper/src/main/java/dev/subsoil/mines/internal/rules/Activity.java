package dev.subsoil.mines.internal.rules;

/**
 * What the player did on one board. Nothing is taken off for an undo.
 *
 * @param mistakes the mines that were set off
 */
public record Activity(long reveals, long flags, long chords, long pauses, long mistakes) {
    public static final Activity NONE = new Activity(0, 0, 0, 0, 0);
    static final Activity REVEAL = new Activity(1, 0, 0, 0, 0);
    static final Activity FLAG = new Activity(0, 1, 0, 0, 0);
    static final Activity CHORD = new Activity(0, 0, 1, 0, 0);
    static final Activity PAUSE = new Activity(0, 0, 0, 1, 0);
    static final Activity MISTAKE = new Activity(0, 0, 0, 0, 1);

    Activity plus(Activity more) {
        return new Activity(
                reveals + more.reveals,
                flags + more.flags,
                chords + more.chords,
                pauses + more.pauses,
                mistakes + more.mistakes);
    }

    public long clicks() {
        return reveals + flags + chords;
    }
}
