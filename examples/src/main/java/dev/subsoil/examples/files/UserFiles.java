package dev.subsoil.examples.files;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the files that a user names. */
public final class UserFiles {
    private UserFiles() {}

    /** Reads a file, or standard input for {@code -}. */
    public static <T> T read(Path file, Function<byte[], T> reader) {
        return read(file, file.toString().equals("-") ? standardInput() : SaveFiles.readBytes(file), reader);
    }

    /** Reads a text file, or standard input for {@code -}. */
    public static <T> T readText(Path file, Function<String, T> reader) {
        return read(file, bytes -> reader.apply(SaveFiles.decode(bytes)));
    }

    /** Reads a file's content, naming the file in each problem, since a command may have been given several. */
    public static <T> T read(Path file, byte[] content, Function<byte[], T> reader) {
        try {
            return reader.apply(content);
        } catch (InvalidDataException refusal) {
            throw new SubsoilException(
                    refusal.problems().stream()
                            .map(problem -> file + ": " + problem)
                            .collect(Collectors.joining("\n")),
                    refusal);
        }
    }

    private static byte[] standardInput() {
        try {
            byte[] content = System.in.readNBytes(SaveFiles.MAX_BYTES + 1);
            if (content.length > SaveFiles.MAX_BYTES) {
                throw new SubsoilException("standard input is over the limit of 32 MB for a file");
            }
            return content;
        } catch (IOException failure) {
            throw new SubsoilException("standard input cannot be read: " + failure.getMessage(), failure);
        }
    }

    /**
     * Returns the files in a folder and in the folders within it, by name. Hidden ones are left out, and links to folders
     * are not followed. A folder that cannot be listed is a problem, and so is finding no file at all.
     */
    public static List<Path> under(Path folder, Consumer<String> problems) {
        List<Path> files = new ArrayList<>();
        if (collect(folder, files, problems) && files.isEmpty()) {
            problems.accept(folder + " is a folder with no files in it");
        }
        return files;
    }

    private static boolean collect(Path folder, List<Path> files, Consumer<String> problems) {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                boolean hidden = entry.getFileName().toString().startsWith(".");
                if (!hidden && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    collect(entry, files, problems);
                } else if (!hidden && Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
            return true;
        } catch (IOException | UncheckedIOException failure) {
            problems.accept(folder + " cannot be listed; check that you may read it");
            return false;
        }
    }
}
