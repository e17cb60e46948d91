package dev.subsoil.dig.match;

import dev.subsoil.dig.DigInput;
import java.util.Arrays;
import java.util.Optional;

/** A guest's copy of {@linkplain LogWriter the log}, put together from pieces in any order and read into the lanes. */
final class LogReader {
    /** How far past the first missing byte a piece is kept, and so how far ahead the host sends. */
    static final int WINDOW = 32 * 1024;

    /** How far past the confirmed game records are read. */
    private static final int READ_AHEAD = 128;

    /** Its length is that of the part with no gap. */
    private final Bytes bytes = new Bytes(1 << 16);

    private final boolean[] arrived = new boolean[WINDOW];
    private final DigInput[] held = new DigInput[DigInput.MOST_SEATS];
    private final DigInput[] record = new DigInput[DigInput.MOST_SEATS];
    private final int[] checksums = new int[Rollback.RING];
    private int steps;
    private boolean ended;
    private boolean assisted;
    private int lastChecksum;
    private boolean garbled;

    LogReader() {
        Arrays.fill(held, DigInput.NONE);
    }

    int length() {
        return bytes.length;
    }

    /** Returns how many steps have been read, which are final. */
    int steps() {
        return steps;
    }

    boolean hasEnded() {
        return ended;
    }

    boolean isAssisted() {
        return assisted;
    }

    boolean isGarbled() {
        return garbled;
    }

    int checksumAfter(int step) {
        return checksums[step % Rollback.RING];
    }

    int lastChecksum() {
        return lastChecksum;
    }

    void take(int offset, byte[] packet, int from, int count) {
        int first = Math.max(offset, bytes.length);
        int end = Math.min(Math.min(offset + count, bytes.length + WINDOW), LogWriter.MOST_BYTES);
        if (first >= end) {
            return;
        }
        bytes.reserve(end);
        System.arraycopy(packet, from + first - offset, bytes.array, first, end - first);
        for (int place = first; place < end; place++) {
            arrived[place % WINDOW] = true;
        }
        while (arrived[bytes.length % WINDOW]) {
            arrived[bytes.length++ % WINDOW] = false;
        }
    }

    /** Returns the save that the log begins with, once it is all here. */
    Optional<String> readStart() {
        bytes.cursor = 0;
        bytes.failed = false;
        String save = bytes.getText();
        return bytes.failed ? Optional.empty() : Optional.of(save);
    }

    void readInto(Rollback games) {
        while (!ended && steps < games.confirmedSteps() + READ_AHEAD && bytes.remaining() > 0) {
            int start = bytes.cursor;
            bytes.failed = false;
            if (!readRecord(games)) {
                bytes.cursor = start;
                garbled = bytes.remaining() >= LogWriter.LONGEST_RECORD;
                return;
            }
        }
    }

    /** Returns false, and changes nothing, if the record is not whole. */
    private boolean readRecord(Rollback games) {
        int seats = games.lanes.length;
        int head = bytes.get();
        if (head == LogWriter.END) {
            lastChecksum = bytes.getShort();
            ended = !bytes.failed;
            return ended;
        } else if (head == LogWriter.ASSISTED) {
            assisted = true;
            return true;
        }
        for (int seat = 0; seat < seats; seat++) {
            record[seat] = (head & 1 << seat) != 0 ? games.codec.read(bytes) : held[seat];
        }
        int checksum = LogWriter.isChecked(steps) ? bytes.getShort() : 0;
        if (bytes.failed || head >> seats != 0) {
            return false;
        }
        for (int seat = 0; seat < seats; seat++) {
            games.lanes[seat].set(steps, record[seat]);
            held[seat] = record[seat].withCommand(null);
        }
        checksums[steps++ % Rollback.RING] = checksum;
        return true;
    }
}
