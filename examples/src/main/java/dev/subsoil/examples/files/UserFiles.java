package dev.subsoil.examples.files;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the files that a user names. */
public final class UserFiles {
    private UserFiles() {}

    /** Reads a file, naming it in each problem, since a command may have been given several. */
    public static <T> T read(Path file, Function<byte[], T> reader) {
        byte[] content = SaveFiles.readBytes(file);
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
}
