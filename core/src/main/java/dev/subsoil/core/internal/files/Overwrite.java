package dev.subsoil.core.internal.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** One replacement of a file's content: atomic, and deaf to interrupts. */
public final class Overwrite {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** The pauses between renames double from 1 ms up to this, and so come to half a second. */
    private static final int LONGEST_PAUSE_MILLIS = 256;

    private static final int MOST_DRAFTS = 3;

    /** A channel copies each write to native memory, which it then keeps. */
    private static final int CHUNK_BYTES = 256 * 1024;

    /** The step that a test replaces, since only Windows denies it for a moment. */
    interface Rename {
        void move(Path from, Path to) throws IOException;
    }

    private final byte[] content;
    private final Rename rename;
    private boolean interrupted;

    Overwrite(byte[] content, Rename rename) {
        this.content = content;
        this.rename = rename;
    }

    public static void write(Path file, byte[] content) throws IOException {
        new Overwrite(content, Overwrite::moveAtomically).to(file);
    }

    static void moveAtomically(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    void to(Path file) throws IOException {
        try {
            while (true) {
                interrupted |= Thread.interrupted();
                try {
                    writeOnce(followLinks(file.toAbsolutePath()));
                    return;
                } catch (ClosedByInterruptException | FileLockInterruptionException cutOff) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void writeOnce(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (isStream(target)) {
            try (OutputStream out = Files.newOutputStream(target)) {
                out.write(content);
            }
            return;
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        requireWritable(target, folder);
        Draft.removeAbandoned(folder); // First, in case they are what fills the disk.
        replace(target);
        flush(folder);
    }

    /** A pipe, a device or an open descriptor must stay what it is, and holds no save that could be lost. */
    private static boolean isStream(Path target) {
        return Files.exists(target) && (!Files.isRegularFile(target) || Files.isSymbolicLink(target));
    }

    /** A rename would replace a file that its owner has protected, and the system lets root write anything. */
    private static void requireWritable(Path target, Path folder) throws IOException {
        if (Files.exists(target) && (!Files.isWritable(target) || Metadata.isWriteProtected(target))) {
            throw new FileSystemException(target.toString(), null, "it is read-only");
        } else if (!Files.isWritable(folder)) {
            throw new FileSystemException(target.toString(), null, "its folder is read-only");
        }
    }

    /** Unlike {@code toRealPath}, this reaches a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** On Linux {@code /dev/stdout} leads to such a link, whose text need not be a path. */
    private static boolean isDescriptor(Path link) throws IOException {
        return Objects.requireNonNull(link.getParent()).toRealPath().startsWith("/proc");
    }

    private void replace(Path target) throws IOException {
        for (int drafts = 1; ; drafts++) {
            try (Draft draft = Draft.beside(target)) {
                for (int done = 0; done < content.length; ) {
                    done += draft.write(ByteBuffer.wrap(content, done, Math.min(CHUNK_BYTES, content.length - done)));
                }
                renamePatiently(draft.finish(), target);
                return;
            } catch (NoSuchFileException removed) {
                // Two machines that share a folder may not see each other's locks.
                if (drafts == MOST_DRAFTS) {
                    throw removed;
                }
            }
        }
    }

    /** On Windows a virus scanner or a reader that has either file open denies the rename until it lets go. */
    private void renamePatiently(Path draft, Path target) throws IOException {
        for (int pauseMillis = 1; ; pauseMillis *= 2) {
            try {
                rename.move(draft, target);
                return;
            } catch (FileSystemException denied) {
                if (denied instanceof NoSuchFileException || pauseMillis > LONGEST_PAUSE_MILLIS) {
                    throw denied;
                }
            }
            try {
                Thread.sleep(pauseMillis);
            } catch (InterruptedException early) {
                interrupted = true;
            }
        }
    }

    private static void flush(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException | UnsupportedOperationException unsupported) {
            // Windows cannot open a folder. The move has happened all the same.
        }
    }
}
