package dev.subsoil.examples.page;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.dig.Games;
import dev.subsoil.examples.dig.art.Attacks;
import dev.subsoil.examples.dig.art.Auras;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Loot;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Props;
import dev.subsoil.examples.dig.art.Scenery;
import dev.subsoil.examples.dig.view.Textures;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.examples.mines.art.Spot;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.art.TilePainter;
import dev.subsoil.mines.view.Tile;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Writes the application's art into files for the page, and lists them in {@code art.json}. The build runs it. */
public final class PageArt {
    private static final int TILE_PIXELS = 160;
    private static final int CRUST_STAGES = 3;
    private static final int BEAM = Sheet.BEAM_CELLS * Pen.CELL;

    /** Stands in for a kind that only a host's own config has. */
    private static final String OTHER = "other";

    private record Colours(String hollow, String accent, int strata) {}

    private record Index(
            int cellPixels,
            double reach,
            int frames,
            int framesASecond,
            int crustStages,
            List<String> directions,
            List<String> tiles,
            List<Colours> palettes,
            List<String> files) {}

    private final Map<String, Supplier<BufferedImage>> pictures = new TreeMap<>();
    private final List<Colours> palettes = new ArrayList<>();

    private PageArt() {}

    /** Takes the folder of the sample games, whose kinds are drawn too, and the folder to write. */
    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        PageArt art = new PageArt();
        Stream.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do")
                .forEach(preset -> art.addKindsOf(Games.config(preset, 1)));
        new Folder(Path.of(args[0]))
                .files(System.err::println)
                .forEach(file -> art.addKindsOf(Games.readFile(file, unwatched -> {})));
        art.addCommon();
        for (int number = 0; number == 0 || !Palette.of(number).equals(Palette.of(0)); number++) {
            art.addGround(number, Palette.of(number));
        }
        art.pictures.put("tiles.png", PageArt::tiles);
        art.write(Files.createDirectories(Path.of(args[1])));
    }

    private void addKindsOf(DigCombatConfig config) {
        config.enemies().forEach((kind, def) -> addCreature(kind, def.fire().isPresent()));
        config.objectKinds().forEach(this::addObject);
        config.itemKinds().keySet().forEach(this::addItem);
        config.rounds().forEach(round -> round.items().forEach(item -> addItem(item.kind())));
        config.rounds().forEach(round -> round.gates().forEach(gate -> addGate(gate.item())));
        config.cherries().ifPresent(cherries -> addItem(cherries.kind()));
        config.vegetable().ifPresent(bonus -> bonus.table().forEach(entry -> addItem(entry.kind())));
    }

    private void addCommon() {
        addCreature(OTHER, true);
        addObject(
                OTHER,
                DigPresets.digDugPreset().objectKinds().values().iterator().next());
        addGate(OTHER);
        Stream.of(OTHER, "food", "diamond").forEach(this::addItem);
        for (Livery livery : Livery.values()) {
            int seat = livery.ordinal();
            sprite("wick-" + seat, (pen, time) -> Heroes.wick(pen, livery, time * 3, time));
            sprite("tansy-" + seat, (pen, time) -> Heroes.tansy(pen, livery, time * 3, false, time));
            sprite("badge-" + seat, (pen, time) -> livery.badge(pen));
        }
        for (int stage = 1; stage <= CRUST_STAGES; stage++) {
            double fraction = (double) stage / CRUST_STAGES;
            sprite("crust-" + stage, (pen, time) -> Creatures.crust(pen, fraction, time));
        }
        pictures.put("icon.png", () -> Sheet.icon((pen, time) -> Heroes.wick(pen, Livery.AMBER, 0, 0)));
        sprite("honey", (pen, time) -> Creatures.honey(pen));
        sprite("burr", (pen, time) -> Heroes.burr(pen, time * 14));
        sprite("hive", Props::hive);
        sprite("shield", Auras::shield);
        pictures.put("line.png", () -> Sheet.beam((pen, time) -> Attacks.brineLine(pen, BEAM, false, time)));
    }

    private void addCreature(String kind, boolean attacks) {
        pictures.put(
                "creature-" + kind + ".png",
                () -> Sheet.turning((pen, way, time) -> Creatures.draw(pen, kind, way, time, 0)));
        sprite("ghost-" + kind, (pen, time) -> Creatures.stain(pen, kind, time));
        if (attacks) {
            pictures.put(
                    "charging-" + kind + ".png",
                    () -> Sheet.turning((pen, way, time) -> Creatures.draw(pen, kind, way, time, 1)));
            pictures.put(
                    "flame-" + kind + ".png", () -> Sheet.beam((pen, time) -> Attacks.ranged(pen, kind, BEAM, time)));
        }
    }

    private void addObject(String kind, DigObjectKind def) {
        sprite("object-" + kind, (pen, time) -> Props.object(pen, kind, def, 0, time));
    }

    private void addGate(String opener) {
        sprite("gate-" + opener, (pen, time) -> Loot.gate(pen, opener));
    }

    private void addItem(String kind) {
        sprite("item-" + kind, (pen, time) -> Props.item(pen, kind, time));
    }

    private void sprite(String name, Sheet.Sprite sprite) {
        pictures.put(name + ".png", () -> Sheet.of(sprite));
    }

    private void addGround(int number, Palette palette) {
        int strata = palette.bands().size();
        palettes.add(new Colours(css(palette.hollow()), css(palette.accent()), strata));
        for (int index = 0; index < strata; index++) {
            int stratum = index;
            pictures.put(
                    "earth-" + number + "-" + stratum + ".jpg",
                    () -> Textures.earth(palette, stratum, Sheet.CELL_PIXELS).image());
        }
        pictures.put(
                "bedrock-" + number + ".jpg",
                () -> Textures.bedrock(palette, Sheet.CELL_PIXELS).image());
        pictures.put("horizon-" + number + ".jpg", () -> {
            Picture sky = new Picture(16 * Pen.CELL, 130);
            Scenery.horizon(sky.pen(), palette, sky.width(), sky.height() + 1);
            return sky.image();
        });
    }

    private static BufferedImage tiles() {
        BufferedImage strip =
                new BufferedImage(Tile.values().length * TILE_PIXELS, TILE_PIXELS, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = TilePainter.smooth(strip.createGraphics());
        graphics.scale(4, 4); // The gaps between tiles are a few pixels, whatever their size.
        int side = TILE_PIXELS / 4;
        TilePainter painter = new TilePainter(new Theme());
        for (Tile tile : Tile.values()) {
            painter.paint(graphics, tile, Spot.square(new Rectangle(tile.ordinal() * side, 0, side, side)));
        }
        return strip;
    }

    private void write(Path folder) throws IOException {
        for (var picture : pictures.entrySet()) {
            String file = picture.getKey();
            String format = file.substring(file.lastIndexOf('.') + 1);
            if (!ImageIO.write(
                    picture.getValue().get(), format, folder.resolve(file).toFile())) {
                throw new IOException("this JDK cannot write " + file);
            }
        }
        Index index = new Index(
                Sheet.CELL_PIXELS,
                Sheet.REACH,
                Sheet.FRAMES,
                Sheet.FRAMES_A_SECOND,
                CRUST_STAGES,
                Sheet.DIRECTIONS.stream().map(Labels::word).toList(),
                Stream.of(Tile.values()).map(Labels::word).toList(),
                palettes,
                List.copyOf(pictures.keySet()));
        new ObjectMapper().writeValue(folder.resolve("art.json").toFile(), index);
    }

    private static String css(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}
