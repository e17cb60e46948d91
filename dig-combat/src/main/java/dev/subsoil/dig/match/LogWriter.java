package dev.subsoil.dig.match;

import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import java.util.Arrays;

/**
 * The host's log: all that is final in a match, as one stream of bytes that only grows. It begins with the game as a save,
 * and then has a record for each step. Every guest is sent the same bytes from where it has got to, so joining, returning,
 * watching and making up for loss are one mechanism, and the host keeps no queue for anybody.
 *
 * <p>A record's first byte has a bit for each seat whose input follows; the others hold the same buttons as before. After
 * every {@link #CHECK_INTERVAL} steps come 16 bits of the game's checksum. {@link #END} closes the log, with a checksum too.
 * {@link #ASSISTED} is a record by itself, which says that a player has had help.
 */
final class LogWriter {
    static final int END = 0x80;
    static final int ASSISTED = 0x40;
    static final int CHECK_INTERVAL = 10;

    /** Room for the largest save, and for a day of four players who change their input at every step. */
    static final int MOST_BYTES = 64 << 20;

    /** No record is longer. */
    static final int LONGEST_RECORD = 64;

    final Bytes bytes = new Bytes(1 << 16);
    private final Rollback games;
    private final DigInput[] held;

    LogWriter(Rollback games) {
        this.games = games;
        this.held = new DigInput[games.lanes.length];
        Arrays.fill(held, DigInput.NONE);
        bytes.putText(DigJson.write(games.confirmed.snapshot()));
    }

    /** Adds the step that the confirmed game has just taken. */
    void add(int step) {
        int head = bytes.length;
        bytes.put(0);
        for (int seat = 0; seat < held.length; seat++) {
            DigInput input = games.lanes[seat].at(step);
            if (!input.equals(held[seat])) {
                bytes.array[head] |= (byte) (1 << seat);
                games.codec.write(input, bytes);
                held[seat] = input.withCommand(null);
            }
        }
        if (isChecked(step)) {
            bytes.putShort(checksumOf(games));
        }
    }

    void markAssisted() {
        bytes.put(ASSISTED);
    }

    void end() {
        bytes.put(END).putShort(checksumOf(games));
    }

    boolean isNearlyFull() {
        return bytes.length > MOST_BYTES - Rollback.RING * LONGEST_RECORD;
    }

    /** Games that have come apart stay apart, so what so few bits miss, the next ones find. */
    static int checksumOf(Rollback games) {
        return (int) games.confirmed.checksum() & 0xFFFF;
    }

    static boolean isChecked(int step) {
        return (step + 1) % CHECK_INTERVAL == 0;
    }
}
