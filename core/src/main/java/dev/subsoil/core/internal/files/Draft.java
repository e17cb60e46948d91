package dev.subsoil.core.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;

/**
 * The temporary file that becomes a save. No name is used twice, so no writer can rename or delete another's draft by
 * mistake. The writer holds a lock on it, which the system drops when a process dies: that tells an abandoned draft
 * from a live one.
 */
final class Draft implements Closeable {
    private static final String PREFIX = ".subsoil-";
    private static final String SUFFIX = ".tmp";

    /** A process must not even open its own drafts: on POSIX, closing a file drops the locks of all its threads. */
    private static final String OWN_PREFIX = PREFIX + Long.toHexString(System.nanoTime()) + "-";

    /** The lock is on a byte past any content, since on Windows it would keep readers out. */
    private static final long LOCKED_BYTE = Integer.MAX_VALUE - 1;

    /** A draft is empty until it is locked, so an empty one gets the benefit of the doubt for this long. */
    private static final long EMPTY_GRACE_MILLIS = 60_000;

    private final Path path;
    private final FileChannel channel;

    private Draft(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Makes an empty, locked draft with the target's permissions. Its name does not grow with the target's. */
    static Draft beside(Path target) throws IOException {
        Draft draft = create(target);
        try {
            Metadata.copy(target, draft.path);
            draft.lock();
            return draft;
        } catch (IOException | RuntimeException e) {
            draft.close();
            throw e;
        }
    }

    private static Draft create(Path target) throws IOException {
        while (true) {
            String unique = Long.toHexString(System.nanoTime()) + "-"
                    + Integer.toHexString(System.identityHashCode(Thread.currentThread()));
            Path path = target.resolveSibling(OWN_PREFIX + unique + SUFFIX);
            try {
                EnumSet<StandardOpenOption> fresh = EnumSet.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                return new Draft(path, FileChannel.open(path, fresh, Metadata.toCreateLike(target)));
            } catch (FileAlreadyExistsException taken) {
                // The clock will have moved on.
            }
        }
    }

    private void lock() throws IOException {
        try {
            channel.lock(LOCKED_BYTE, 1, false);
        } catch (ClosedChannelException | FileLockInterruptionException interrupted) {
            throw interrupted;
        } catch (IOException | UnsupportedOperationException | OverlappingFileLockException noLocks) {
            // Where nothing can be locked, no draft is taken for abandoned either.
        }
    }

    int write(ByteBuffer bytes) throws IOException {
        return channel.write(bytes);
    }

    /** Puts the content on the disk, and returns the path to rename. The lock lasts until {@link #close}. */
    Path finish() throws IOException {
        channel.force(true);
        if (!path.getFileSystem().equals(FileSystems.getDefault())) {
            channel.close(); // A zip archive, for one, stores nothing until then.
        }
        return path;
    }

    /** Deletes the draft, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }

    /** Deletes the drafts that killed processes left in a folder. A failure to do so must not cost a save. */
    static void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, Draft::isOfAnotherProcess)) {
            drafts.forEach(Draft::removeIfAbandoned);
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder can be writable without being readable.
        }
    }

    private static boolean isOfAnotherProcess(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !name.startsWith(OWN_PREFIX);
    }

    private static void removeIfAbandoned(Path draft) {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(draft, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            long ageMillis =
                    System.currentTimeMillis() - found.lastModifiedTime().toMillis();
            if (found.isRegularFile() && (found.size() > 0 || ageMillis > EMPTY_GRACE_MILLIS)) {
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.READ)) {
                    if (channel.tryLock(LOCKED_BYTE, 1, true) != null) {
                        Files.delete(draft);
                    }
                }
            }
        } catch (IOException | UnsupportedOperationException | OverlappingFileLockException notOurs) {
            // It has just been renamed, another thread is removing it, or it is another user's.
        }
    }
}
