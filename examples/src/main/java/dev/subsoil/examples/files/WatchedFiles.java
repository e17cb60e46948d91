package dev.subsoil.examples.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether any of some files has been written, replaced, made or removed. It asks the files themselves, since a
 * {@code WatchService} does not follow links, needs a folder that exists, and takes seconds on macOS.
 */
public final class WatchedFiles {
    private record Stamp(
            FileTime written, long size, @Nullable Object identity) {}

    private final Map<Path, Optional<Stamp>> stamps = new HashMap<>();

    /** Notes how a file stands now. Call it before reading the file, so that no change can slip between the two. */
    public void add(Path file) {
        stamps.computeIfAbsent(file, WatchedFiles::stampOf);
    }

    public boolean haveChanged() {
        return stamps.entrySet().stream()
                .anyMatch(file -> !stampOf(file.getKey()).equals(file.getValue()));
    }

    private static Optional<Stamp> stampOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(now.lastModifiedTime(), now.size(), now.fileKey()));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
