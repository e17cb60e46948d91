package dev.subsoil.core;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** Reads and writes the files of a game, so that a crash while saving cannot destroy the save before it. */
public final class SaveFiles {
    /** The size of the largest file that is read or written: 32 MB. */
    public static final int MAX_BYTES = 32 * 1024 * 1024;

    private SaveFiles() {}

    /** Writes text in UTF-8, as {@link #write(Path, byte[])} does bytes. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Replaces a file in one atomic move, once the new content is on the disk. Missing folders are made, and a
     * symbolic link is followed. A killed process can leave {@code NAME.N.tmp} beside the file, which is safe to
     * delete.
     *
     * @throws SubsoilException if the content is over {@link #MAX_BYTES} or cannot be written; the old file stays
     */
    public static void write(Path file, byte[] content) {
        requireWithinLimit(file, content.length);
        requireNoFolder(file);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path temporary = createBeside(target);
            try {
                writeToDisk(temporary, content);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
            flushFolder(folder);
        } catch (IOException e) {
            throw new SubsoilException(file + " cannot be written: " + reason(e), e);
        }
    }

    /**
     * Reads a text file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.
     *
     * @throws SubsoilException if it cannot be read, is over {@link #MAX_BYTES} or is in another encoding
     */
    public static String read(Path file) {
        return decode(readBytes(file));
    }

    /**
     * Reads a whole file.
     *
     * @throws SubsoilException if it cannot be read or is over {@link #MAX_BYTES}
     */
    public static byte[] readBytes(Path file) {
        requireNoFolder(file);
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            requireWithinLimit(file, size);
            ByteArrayOutputStream out = new ByteArrayOutputStream((int) size);
            byte[] chunk = new byte[8192];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                requireWithinLimit(file, (long) out.size() + count); // A pipe does not know its size.
                out.write(chunk, 0, count);
            }
            return out.toByteArray();
        } catch (IOException e) {
            throw new SubsoilException(file + " cannot be read: " + reason(e), e);
        }
    }

    /**
     * Turns the bytes of a text file into text, as {@link #read} does.
     *
     * @throws InvalidDataException if they are not UTF-8, UTF-16 or UTF-32
     */
    public static String decode(byte[] bytes) {
        return TextEncoding.decode(bytes);
    }

    /** Unlike {@code Files.createTempFile}, this gives the file the user's usual permissions. */
    private static Path createBeside(Path target) throws IOException {
        for (int attempt = 0; ; attempt++) {
            try {
                return Files.createFile(target.resolveSibling(target.getFileName() + "." + attempt + ".tmp"));
            } catch (FileAlreadyExistsException taken) {
                // Another writer's, or left by a crash: try the next name.
            }
        }
    }

    private static void writeToDisk(Path file, byte[] content) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            ByteBuffer buffer = ByteBuffer.wrap(content);
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
            channel.force(true);
        }
    }

    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The move has happened all the same.
        }
    }

    private static void requireNoFolder(Path file) {
        if (Files.isDirectory(file)) {
            throw new SubsoilException(file + " is a folder; name a file");
        }
    }

    private static void requireWithinLimit(Path file, long size) {
        if (size > MAX_BYTES) {
            throw new InvalidDataException("", file + " is over the limit of 32 MB for a file");
        }
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        } else if (e instanceof AccessDeniedException) {
            return "permission is denied";
        } else if (e instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is not a folder";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason == null ? "the system gave no reason" : reason;
    }
}
