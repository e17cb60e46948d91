package dev.subsoil.examples.menu;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The unfinished games of one kind. Each has a file of its own, so that starting a game never overwrites another. */
final class Saves {
    private final Folder folder;

    Saves(Folder folder) {
        this.folder = folder;
    }

    /** Returns the file of F5 and F9, which only the player overwrites. */
    Path quickSave() {
        return folder.path().resolve("quick.save.json");
    }

    /** Describes the newest saves that can be read, among these and some that lie elsewhere. */
    List<Records.Row> newest(List<Path> elsewhere, Function<Path, Records.Row> describe, Consumer<String> problems) {
        return Stream.concat(folder.files(problems).stream(), elsewhere.stream().filter(Files::exists))
                .sorted(Comparator.comparing(Folder::writtenAt).reversed())
                .flatMap(file -> Folder.attempt(() -> describe.apply(file), problems).stream())
                .limit(Records.ROWS)
                .toList();
    }

    /** Stores a game with the recording that leads to it, if that is to count towards a score. */
    void add(String saveJson, @Nullable Supplier<String> replayJson) {
        Path file = folder.newFile("save");
        if (replayJson == null) {
            SaveFiles.write(file, saveJson);
        } else {
            Recordings.save(file, saveJson, replayJson);
        }
    }

    /** Removes a save whose game has gone further and been stored again, unless the player wrote it. */
    void retire(Path save) {
        if (folder.path().equals(save.getParent()) && !save.equals(quickSave())) {
            try {
                Files.deleteIfExists(save);
                Files.deleteIfExists(Recordings.beside(save));
            } catch (IOException failure) {
                throw new SubsoilException(save + " is out of date, but cannot be removed", failure);
            }
        }
    }
}
