package dev.subsoil.examples.keeping;

import dev.dirs.ProjectDirectories;
import dev.subsoil.core.SubsoilException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The folder of the player's saves and scores, and the option that names another. */
public final class DataFolder {
    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            description = "Keeps saves and scores here, and not in your user data folder.")
    private @Nullable Path named;

    /** Stands for the system's folder, unless the option is then given. */
    public DataFolder() {}

    public DataFolder(Path named) {
        this.named = named;
    }

    public Folder folder() {
        return new Folder(
                named != null
                        ? named
                        : usual(
                                ProjectDirectories.from("", "", "Subsoil").dataDir,
                                System.getProperty("user.home"),
                                File.separatorChar == '\\'));
    }

    /** Returns where releases before 2.0.0 kept the quick save of {@code play}. A named folder stands alone. */
    public List<Path> formerSaves(String fileName) {
        return named != null ? List.of() : List.of(Path.of(System.getProperty("user.home"), ".subsoil", fileName));
    }

    /** To find this out when a game ends would be too late. */
    public void checkWritable(Consumer<String> problems) {
        Path path = folder().path();
        if (!(path.toFile().mkdirs() || Files.isDirectory(path)) || !Files.isWritable(path)) {
            problems.accept(
                    path + " cannot be written, so no game or score will be kept; name another folder with --data");
        }
    }

    /** A relative folder would be another one wherever the program is started, so the system's default replaces it. */
    static Path usual(String reported, String home, boolean windows) {
        return Stream.of(
                        Path.of(reported),
                        Path.of(home, windows ? "AppData/Roaming/Subsoil/data" : ".local/share/subsoil"))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElseThrow(() -> new SubsoilException(
                        "you have no home folder to keep games in; name a folder with --data FOLDER"));
    }
}
