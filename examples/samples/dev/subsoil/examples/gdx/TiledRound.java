package dev.subsoil.examples.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.BaseTmxMapLoader;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.SerializationException;
import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.config.DigRound;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Turns a map from Tiled into a round. Each tile has a property {@code symbol}, which is its character in a config's
 * map. An upper layer covers a lower one, and a cell that no layer paints is earth.
 *
 * <p>It reads the XML, since libGDX's {@code TiledMap} leaves out an object's alignment and a template's tileset.
 */
final class TiledRound {
    /** The top four bits of a tile's number only flip or turn its picture. */
    private static final int TILE_BITS = 0x0FFF_FFFF;

    private record Tile(Element tileset, Optional<String> symbol) {}

    private final FileHandle file;
    private final Element map;
    private final char[][] symbols;
    private final Map<String, Element> files = new HashMap<>();

    private TiledRound(FileHandle file) {
        this.file = file;
        map = parse(file);
        String orientation = map.getAttribute("orientation", "orthogonal");
        if (!orientation.equals("orthogonal")) {
            throw new SubsoilException(
                    "the map is " + orientation + ", but a round's cells are squares; make it orthogonal");
        } else if (map.getIntAttribute("infinite", 0) != 0) {
            throw new SubsoilException(
                    "the map is infinite, but a round has a size; untick Infinite in the map's properties");
        }
        symbols = new char[map.getIntAttribute("height")][map.getIntAttribute("width")];
        Arrays.stream(symbols).forEach(row -> Arrays.fill(row, '#'));
    }

    /**
     * Returns the round of a {@code .tmx} file.
     *
     * @throws SubsoilException if the map cannot be read or cannot be a round; the message says why
     */
    static DigRound read(FileHandle file) {
        try {
            TiledRound round = new TiledRound(file);
            round.paintLayers(round.map, 0, 0);
            return DigRound.builder()
                    .name(property(round.map, "name"))
                    .timeLimit(property(round.map, "timeLimit").map(TiledRound::seconds))
                    .map(Arrays.stream(round.symbols).map(String::new).collect(Collectors.toList()))
                    .build();
        } catch (GdxRuntimeException
                | SerializationException
                | IllegalArgumentException
                | IndexOutOfBoundsException e) {
            throw new SubsoilException("the map cannot be read: " + e.getMessage(), e);
        }
    }

    /** The offsets are in pixels, and those of groups add up. */
    private void paintLayers(Element group, double groupX, double groupY) {
        for (int i = 0; i < group.getChildCount(); i++) {
            Element layer = group.getChild(i);
            double x = groupX + layer.getFloatAttribute("offsetx", 0);
            double y = groupY + layer.getFloatAttribute("offsety", 0);
            switch (layer.getIntAttribute("visible", 1) == 0 ? "hidden" : layer.getName()) {
                case "group" -> paintLayers(layer, x, y);
                case "layer" -> paintCells(layer, x, y);
                case "objectgroup" ->
                    layer.getChildrenByName("object").forEach(object -> paintObject(layer, object, x, y));
                default -> {}
            }
        }
    }

    private void paintCells(Element layer, double left, double top) {
        int cols = symbols[0].length;
        int[] gids = BaseTmxMapLoader.getTileIds(layer, cols, symbols.length);
        for (int cell = 0; cell < gids.length; cell++) {
            int row = cell / cols;
            if ((gids[cell] & TILE_BITS) != 0) {
                double x = left + (cell % cols + 0.5) * map.getIntAttribute("tilewidth");
                double y = top + (row + 0.5) * map.getIntAttribute("tileheight");
                paint(layer, tile(file, gids[cell]).symbol(), x, y);
            }
        }
    }

    /** A tile that was placed freely goes to the cell under its middle. Shapes and text are a designer's notes. */
    private void paintObject(Element layer, Element object, double left, double top) {
        FileHandle templateFile =
                object.hasAttribute("template") ? file.sibling(object.getAttribute("template")) : null;
        Element template = templateFile == null ? object : parse(templateFile).getChildByName("object");
        BinaryOperator<String> attribute =
                (name, otherwise) -> object.getAttribute(name, template.getAttribute(name, otherwise));
        int gid = Integer.parseUnsignedInt(attribute.apply("gid", "0"));
        if (gid == 0 || attribute.apply("visible", "1").equals("0")) {
            return;
        }
        Tile tile = tile(templateFile == null || object.hasAttribute("gid") ? file : templateFile, gid);
        Element tileset = tile.tileset();
        String anchor = tileset.getAttribute("objectalignment", "bottomleft").replace("unspecified", "bottomleft");
        double across = Double.parseDouble(attribute.apply("width", tileset.getAttribute("tilewidth")))
                * (anchor.endsWith("left") ? 0.5 : anchor.endsWith("right") ? -0.5 : 0);
        double down = Double.parseDouble(attribute.apply("height", tileset.getAttribute("tileheight")))
                * (anchor.startsWith("top") ? 0.5 : anchor.startsWith("bottom") ? -0.5 : 0);
        double turn =
                Math.toRadians(Double.parseDouble(attribute.apply("rotation", "0"))); // Clockwise, round the anchor.
        paint(
                layer,
                Stream.of(property(object, "symbol"), property(template, "symbol"))
                        .filter(Optional::isPresent)
                        .findFirst()
                        .orElse(tile.symbol()),
                left + object.getFloatAttribute("x", 0) + across * Math.cos(turn) - down * Math.sin(turn),
                top + object.getFloatAttribute("y", 0) + across * Math.sin(turn) + down * Math.cos(turn));
    }

    private void paint(Element layer, Optional<String> symbol, double x, double y) {
        int col = (int) Math.floor(x / map.getIntAttribute("tilewidth"));
        int row = (int) Math.floor(y / map.getIntAttribute("tileheight"));
        String place = "layer \"" + layer.getAttribute("name", "") + "\": the tile at (" + col + "," + row + ")";
        if (row < 0 || row >= symbols.length || col < 0 || col >= symbols[0].length) {
            throw new SubsoilException(
                    place + " is off the map, which is " + symbols[0].length + " x " + symbols.length);
        } else if (symbol.orElse("").length() != 1) {
            throw new SubsoilException(place + " needs a string property \"symbol\" of one character in its tileset");
        }
        symbols[row][col] = symbol.get().charAt(0);
    }

    /** A map and a template each number the tiles of their own tilesets, which they list in rising order. */
    private Tile tile(FileHandle owner, int gid) {
        Tile found = new Tile(map, Optional.empty());
        for (Element listed : parse(owner).getChildrenByName("tileset")) {
            int id = (gid & TILE_BITS) - listed.getIntAttribute("firstgid");
            if (id >= 0) {
                Element tileset =
                        listed.hasAttribute("source") ? parse(owner.sibling(listed.getAttribute("source"))) : listed;
                found = new Tile(
                        tileset,
                        child(tileset, "tile", "id", Integer.toString(id)).flatMap(tile -> property(tile, "symbol")));
            }
        }
        return found;
    }

    private Element parse(FileHandle xml) {
        Element root =
                files.computeIfAbsent(xml.path(), path -> new XmlReader().parse(SaveFiles.decode(xml.readBytes())));
        if (root == null) {
            throw new SubsoilException(xml.name() + " is not a file from Tiled; save it in the format TMX");
        }
        return root;
    }

    private static Optional<String> property(Element owner, String name) {
        return Optional.ofNullable(owner.getChildByName("properties"))
                .flatMap(properties -> child(properties, "property", "name", name))
                .map(property -> property.getAttribute("value", property.getText()));
    }

    private static Optional<Element> child(Element parent, String kind, String key, String value) {
        return StreamSupport.stream(parent.getChildrenByName(kind).spliterator(), false)
                .filter(child -> value.equals(child.getAttribute(key, null)))
                .findFirst();
    }

    private static double seconds(String timeLimit) {
        try {
            return Double.parseDouble(timeLimit);
        } catch (NumberFormatException e) {
            throw new SubsoilException("timeLimit: \"" + timeLimit + "\" is not a number of seconds", e);
        }
    }
}
