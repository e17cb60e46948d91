package dev.subsoil.mines.internal.grid;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable value from 0 to 127 for each cell. A changed copy shares the chunks that it did not touch. */
public final class CellBytes {
    /** On the largest board, this makes the table of chunks about as large as one chunk. */
    private static final int CHUNK_BITS = 12;

    private static final int CHUNK_SIZE = 1 << CHUNK_BITS;
    private static final int IN_CHUNK = CHUNK_SIZE - 1;

    private final byte[][] chunks;

    private CellBytes(byte[][] chunks) {
        this.chunks = chunks;
    }

    public static CellBytes filled(int size, int value) {
        byte[] whole = new byte[Math.min(size, CHUNK_SIZE)];
        Arrays.fill(whole, (byte) value);
        byte[][] chunks = new byte[(size + IN_CHUNK) >> CHUNK_BITS][];
        Arrays.fill(chunks, whole);
        if (size > CHUNK_SIZE && (size & IN_CHUNK) != 0) {
            chunks[chunks.length - 1] = Arrays.copyOf(whole, size & IN_CHUNK);
        }
        return new CellBytes(chunks);
    }

    public static CellBytes copyOf(byte[] values) {
        byte[][] chunks = new byte[(values.length + IN_CHUNK) >> CHUNK_BITS][];
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = Arrays.copyOfRange(values, i << CHUNK_BITS, Math.min(values.length, (i + 1) << CHUNK_BITS));
        }
        return new CellBytes(chunks);
    }

    public int get(int index) {
        return chunks[index >> CHUNK_BITS][index & IN_CHUNK];
    }

    public CellBytes with(int index, int value) {
        Editor editor = edit();
        editor.set(index, value);
        return editor.finish();
    }

    public Editor edit() {
        return new Editor(chunks);
    }

    /** Returns what turns this into another of the same size, looking only at the chunks that they do not share. */
    public Patch patchTo(CellBytes other) {
        int[] changes = new int[1];
        int count = 0;
        Map<Integer, byte[]> wholeChunks = Map.of();
        for (int chunk = 0; chunk < chunks.length; chunk++) {
            byte[] mine = chunks[chunk];
            byte[] theirs = other.chunks[chunk];
            int countBefore = count;
            for (int i = 0; mine != theirs && i < mine.length; i++) {
                if (mine[i] != theirs[i]) {
                    changes = count < changes.length ? changes : Arrays.copyOf(changes, 4 * count);
                    changes[count++] = ((chunk * CHUNK_SIZE + i) << Byte.SIZE) | theirs[i];
                }
            }
            if ((count - countBefore) * Integer.BYTES > CHUNK_SIZE) { // The chunk is smaller than its changes.
                wholeChunks = wholeChunks.isEmpty() ? new TreeMap<>() : wholeChunks;
                wholeChunks.put(chunk, theirs);
                count = countBefore;
            }
        }
        return new Patch(count == changes.length ? changes : Arrays.copyOf(changes, count), wholeChunks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellBytes that && Arrays.deepEquals(chunks, that.chunks);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(chunks);
    }

    /** Some cells with new values, each packed into one int as the cell's number above its byte, and some whole chunks. */
    public static final class Patch {
        private final int[] changes;
        private final Map<Integer, byte[]> wholeChunks;

        private Patch(int[] changes, Map<Integer, byte[]> wholeChunks) {
            this.changes = changes;
            this.wholeChunks = wholeChunks;
        }

        /** The editor must hold the values that the patch was made from. */
        public void applyTo(Editor editor) {
            wholeChunks.forEach((chunk, values) -> editor.chunks[chunk] = values.clone());
            for (int change : changes) {
                editor.set(change >> Byte.SIZE, change & 0xFF);
            }
        }
    }

    /** A copy in the making, which clones a chunk when it first writes to it. */
    public static final class Editor {
        private final byte[][] original;
        private final byte[][] chunks;

        private Editor(byte[][] original) {
            this.original = original;
            this.chunks = original.clone();
        }

        public int get(int index) {
            return chunks[index >> CHUNK_BITS][index & IN_CHUNK];
        }

        public void set(int index, int value) {
            int chunk = index >> CHUNK_BITS;
            if (chunks[chunk] == original[chunk]) {
                chunks[chunk] = original[chunk].clone();
            }
            chunks[chunk][index & IN_CHUNK] = (byte) value;
        }

        /** Returns the result. The editor must not be used again. */
        public CellBytes finish() {
            return new CellBytes(chunks);
        }
    }
}
