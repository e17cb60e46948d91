package dev.subsoil.examples.keeping;

import dev.subsoil.core.SubsoilException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A folder of saves or of replays. A file that cannot be used is reported, and left where it is. */
public record Folder(Path path) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);

    public Folder within(String name) {
        return new Folder(path.resolve(name));
    }

    /** Returns the JSON files by name; none if the folder has yet to be made. */
    public List<Path> files(Consumer<String> problems) {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.filter(file -> file.getFileName().toString().matches("[^.].*\\.json"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException failure) {
            problems.accept(path + " cannot be listed; it must be a folder that you may read");
            return List.of();
        }
    }

    /** Returns a name that no other file has, even if a second menu is writing here. */
    Path newFile(String kind) {
        String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        return path.resolve(String.format(
                Locale.ROOT,
                "%s_%08x.%s.json",
                stamp,
                ThreadLocalRandom.current().nextInt(),
                kind));
    }

    public static Instant writtenAt(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    /** Runs an action on a file, and reports why if it fails. */
    public static void tryTo(Runnable action, Consumer<String> problems) {
        try {
            action.run();
        } catch (SubsoilException failure) {
            problems.accept(String.valueOf(failure.getMessage()));
        }
    }

    /** Returns what an action on a file gives, or else reports why it failed. */
    public static <T> Optional<T> attempt(Supplier<T> action, Consumer<String> problems) {
        try {
            return Optional.of(action.get());
        } catch (SubsoilException failure) {
            problems.accept(String.valueOf(failure.getMessage()));
            return Optional.empty();
        }
    }
}
