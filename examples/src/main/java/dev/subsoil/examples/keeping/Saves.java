package dev.subsoil.examples.keeping;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.Recordings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The unfinished games of one kind. Each has a file of its own, so that starting a game never overwrites another. */
public final class Saves {
    private final Folder folder;
    private final List<Path> elsewhere;

    /** Takes the game's own folder, and the files in which earlier releases kept its quick save. */
    public Saves(Folder home, List<Path> elsewhere) {
        this.folder = home.within("saves");
        this.elsewhere = elsewhere;
    }

    /** Returns the file that F5 writes. */
    public Path quickSave() {
        return folder.path().resolve("quick.save.json");
    }

    /** Returns the file that F9 reads, which is an earlier release's until F5 has been pressed. */
    public Path quickLoad() {
        return Stream.concat(Stream.of(quickSave()), elsewhere.stream())
                .filter(Files::exists)
                .findFirst()
                .orElse(quickSave());
    }

    /** Returns every save, the newest first. */
    public List<Path> newestFirst(Consumer<String> problems) {
        return Stream.concat(folder.files(problems).stream(), elsewhere.stream().filter(Files::exists))
                .sorted(Comparator.comparing(Folder::writtenAt).reversed())
                .toList();
    }

    /** Takes a save off the list. It goes to a folder of its own, in case the player slipped. */
    public Path remove(Path save) {
        Path target = folder.within("removed").newFile("save");
        try {
            Files.createDirectories(folder.within("removed").path());
            Files.move(save, target);
            if (Files.exists(Recordings.beside(save))) {
                Files.move(Recordings.beside(save), Recordings.beside(target));
            }
            return target;
        } catch (IOException failure) {
            throw new SubsoilException(save + " cannot be removed; check that you may write to its folder", failure);
        }
    }

    Path newSlot() {
        return folder.newFile("save");
    }

    /** Returns whether a save follows its game as play goes on. One that the player wrote stays as it is. */
    public boolean isRenewed(Path save) {
        return save.getFileName().toString().matches("[-_\\p{XDigit}]{28}\\.save\\.json")
                && FileGuard.isSameFile(save, folder.path().resolve(save.getFileName()));
    }

    /** Deletes the save of a game that has ended. */
    void retire(Path slot) {
        try {
            Files.deleteIfExists(slot);
            Files.deleteIfExists(Recordings.beside(slot));
        } catch (IOException failure) {
            throw new SubsoilException(slot + " is out of date, but cannot be removed", failure);
        }
    }
}
