package dev.subsoil.examples.dig;

import dev.subsoil.examples.dig.window.DigShelf;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** Gives each dig game a folder of its own within the player's. */
public final class Shelves {
    private final DataFolder data;

    public Shelves(DataFolder data) {
        this.data = data;
    }

    /** Returns the folder in which the player keeps config files for the menu. */
    public Folder ownGames() {
        return data.folder().within("games");
    }

    /** Returns the shelf of a preset, or of a config file. Two files of one name have a shelf each. */
    public DigShelf of(String game) {
        if (Games.isPreset(game)) {
            Folder home = data.folder().within(game.toLowerCase(Locale.ROOT));
            return new DigShelf(Games.title(game), home, formerSaves(game), seed -> Games.config(game, seed));
        }
        Path file = realPath(Path.of(game));
        String name = file.getFileName().toString();
        if (FileGuard.isSameFile(file, ownGames().path().resolve(name))) {
            return ofOwnGame(file);
        } else if (file.endsWith(Path.of("examples", "games", name))
                && Shelves.class.getResource("/games/" + name) != null) {
            return ofSample(file);
        }
        UUID place = UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8));
        return ofFile(
                Path.of(game),
                data.folder()
                        .within("files")
                        .within(stem(file) + "-" + place.toString().substring(0, 8)));
    }

    /** Returns the shelf of one of the games in {@code examples/games}. */
    public DigShelf ofSample(Path file) {
        return ofFile(file, data.folder().within(stem(file)));
    }

    /** Returns the shelf of a file in {@link #ownGames}. */
    public DigShelf ofOwnGame(Path file) {
        return ofFile(file, ownGames().within(stem(file)));
    }

    private DigShelf ofFile(Path file, Folder home) {
        String name = file.getFileName().toString();
        return new DigShelf(
                Games.title(name),
                home,
                formerSaves(name),
                seed -> Games.readFile(file, unwatched -> {}).withSeed(seed));
    }

    private List<Path> formerSaves(String game) {
        return data.formerSaves(Games.title(game).toLowerCase(Locale.ROOT).replace(' ', '-') + ".save.json");
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.json$", "");
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException isAPipe) {
            return file.toAbsolutePath();
        }
    }
}
