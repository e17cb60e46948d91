package dev.subsoil.core;

import dev.subsoil.core.internal.files.Overwrite;
import dev.subsoil.core.internal.text.Characters;
import dev.subsoil.core.internal.text.Unicode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes the files of a game, so that a crash while saving cannot destroy the save before it. */
public final class SaveFiles {
    /** The size of the largest file that is read or written: 32 MB. */
    public static final int MAX_BYTES = 32 * 1024 * 1024;

    private SaveFiles() {}

    /**
     * Writes text in UTF-8, as {@link #write(Path, byte[])} does bytes.
     *
     * @throws InvalidDataException if the text holds half of a surrogate pair, which UTF-8 cannot store
     */
    public static void write(Path file, String text) {
        for (int index = 0; index < text.length(); index++) {
            if (Characters.isLoneSurrogate(text, index)) {
                throw new InvalidDataException(
                        "",
                        file + " cannot be written: character " + index + " of the text, "
                                + Characters.escape(text.charAt(index))
                                + ", is half of a surrogate pair, which UTF-8 cannot store");
            }
        }
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Replaces a file in one atomic move, once the new content is on the disk. Any number of threads and processes may
     * write one file at once, and the last wins. An interrupted thread finishes the write, and stays interrupted.
     *
     * <p>Missing folders are made, a symbolic link is followed, and the file keeps its permissions. A pipe or a device
     * is simply written to. A killed process can leave a {@code
     * .subsoil-*.tmp} beside the file, which a later write to that folder removes.
     *
     * @throws SubsoilException if the content is over {@link #MAX_BYTES} or cannot be written, as when the file or its
     *     folder is read-only; the old file stays
     */
    public static void write(Path file, byte[] content) {
        requireWithinLimit(file, content.length);
        requireNoFolder(file);
        try {
            Overwrite.write(file, content);
        } catch (IOException e) {
            throw new SubsoilException(file + " cannot be written: " + reason(e), e);
        }
    }

    /**
     * Reads a text file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.
     *
     * @throws SubsoilException if it cannot be read, is in another encoding, or is too large for {@link #MAX_BYTES} or
     *     for the heap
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
     * @throws InvalidDataException if they are not UTF-8, UTF-16 or UTF-32, or are too many for the heap
     */
    public static String decode(byte[] bytes) {
        return Unicode.decode(bytes);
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
