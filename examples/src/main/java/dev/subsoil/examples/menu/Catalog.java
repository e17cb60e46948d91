package dev.subsoil.examples.menu;

import dev.subsoil.core.Direction;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.examples.dig.Games;
import dev.subsoil.examples.dig.Shelves;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.window.DigShelf;
import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.mines.field.FieldJournal;
import dev.subsoil.examples.mines.window.MinesShelf;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Lists the games of the menu. */
final class Catalog {
    private final Folder data;
    private final Shelves shelves;
    private final Saves matches;

    Catalog(DataFolder data) {
        this.data = data.folder();
        this.shelves = new Shelves(data);
        this.matches = MatchWindow.pastMatches(data.folder());
    }

    /** Returns every game: those built in, the config files of a folder of samples, and then the player's own. */
    List<MenuGame> games(List<Path> samples, Consumer<String> problems) {
        List<MenuGame> games = new ArrayList<>();
        games.add(preset(
                "saltglow",
                "Drive Wick through a salt mine. Hook creatures on the brine line and shatter them, or lure them under a slab.",
                pen -> Heroes.wick(pen, Livery.AMBER, 0, 0)));
        games.add(preset(
                "rootbound",
                "Forage among the roots as Tansy. Eat every glowcap, spell BLOOM, or beat the whole hive with one bouncing burr.",
                pen -> Heroes.tansy(pen, Livery.AMBER, 0, false, 1)));
        games.add(preset(
                "deep-mine",
                "The mine is new every time. Points rise steeply with depth, so draw the creatures down before you fight them.",
                creature("arcmite")));
        games.add(new MinesGame(MinesShelf.in(data)));
        games.add(new JoinGame(matches));
        samples.forEach(file -> games.add(configFile(file, shelves.ofSample(file))));
        games.add(preset(
                "dig-dug",
                "Pump creatures up until they pop, or drop rocks on them. It plays like the arcade game of 1982, in new tunnels.",
                creature("seep")));
        games.add(preset(
                "mr-do",
                "Gather the harvest, shove weights onto the monsters and throw a power ball. It plays like the arcade game of 1982, in new tunnels.",
                creature("grub")));
        games.add(new KitGame(FieldJournal.savesIn(data)));
        shelves.ownGames().files(problems).forEach(file -> games.add(configFile(file, shelves.ofOwnGame(file))));
        return games;
    }

    /** Returns the config files that the build copies from {@code examples/games} to the class path. */
    static List<Path> samples(Consumer<String> problems) {
        URL folder = Catalog.class.getResource("/games");
        if (folder == null) {
            return List.of();
        }
        try {
            URI uri = folder.toURI();
            // The jar's file system stays open, since a config is read each time that it is played.
            Path path = uri.getScheme().equals("jar")
                    ? FileSystems.newFileSystem(uri, Map.of()).getPath("/games")
                    : Path.of(uri);
            return new Folder(path).files(problems);
        } catch (IOException | URISyntaxException failure) {
            problems.accept("the sample games cannot be read: " + failure.getMessage());
            return List.of();
        }
    }

    private MenuGame preset(String name, String blurb, Consumer<Pen> icon) {
        return new DigGame(new DigGame.Cover(Games.title(name), blurb, icon), shelves.of(name), matches);
    }

    private MenuGame configFile(Path file, DigShelf shelf) {
        String name = file.getFileName().toString().replaceFirst("\\.json$", "");
        Optional<DigCombatConfig> config =
                Folder.attempt(() -> Games.readFile(file, unwatched -> {}), shownWhenChosen -> {});
        String blurb = Folder.attempt(() -> openingComment(SaveFiles.read(file)), shownWhenChosen -> {})
                .filter(comment -> !comment.isEmpty())
                .orElse("A game of your own, from " + file.getFileName() + ".");
        return new DigGame(
                new DigGame.Cover(
                        config.flatMap(DigCombatConfig::name).orElse(Games.title(name)),
                        blurb,
                        creature(config.flatMap(Catalog::mascot).orElse(name))),
                shelf,
                matches);
    }

    private static Optional<String> mascot(DigCombatConfig config) {
        return config.properties().text("icon");
    }

    /** Returns the first paragraph of the comment that opens a file, without a leading "Title:". */
    private static String openingComment(String json) {
        String text = json.lines()
                .map(String::strip)
                .takeWhile(line -> line.startsWith("//") && line.length() > 2)
                .map(line -> line.substring(2).strip())
                .collect(Collectors.joining(" "))
                .replaceFirst("^[^:.]{1,40}: ", "");
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    private static Consumer<Pen> creature(String kind) {
        return pen -> Creatures.draw(pen, kind, Direction.RIGHT, 0, 0);
    }
}
