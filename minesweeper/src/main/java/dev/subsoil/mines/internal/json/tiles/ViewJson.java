package dev.subsoil.mines.internal.json.tiles;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * The JSON of what a player sees.
 *
 * @param <V> the view
 * @param parse makes a view from its text and its total of mines
 */
public record ViewJson<V>(BiFunction<String, Integer, V> parse, Function<V, String> text, ToIntFunction<V> totalMines)
        implements Codec<V> {
    @Override
    public V read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Grid grid = new Grid(fields.get("width", Codecs.INT), fields.get("height", Codecs.INT));
        int mines = fields.get("totalMines", Codecs.INT);
        String rows = fields.end(fields.get("tiles", Codecs.STRING));
        return RowsJson.read(rows, at.key("tiles"), lines -> parse.apply(lines, mines))
                .filter(view -> RowsJson.checkSize(sizeOf(text.apply(view)), grid, at.key("tiles")))
                .orElseGet(() -> parse.apply("?", 0));
    }

    @Override
    public JsonNode write(V view) {
        String lines = text.apply(view);
        Grid grid = sizeOf(lines);
        return Json.object()
                .put("width", grid.width())
                .put("height", grid.height())
                .put("totalMines", totalMines.applyAsInt(view))
                .set("tiles", RowsJson.write(lines));
    }

    private static Grid sizeOf(String lines) {
        int width = lines.contains("\n") ? lines.indexOf('\n') : lines.length();
        return new Grid(width, (lines.length() + 1) / (width + 1));
    }
}
