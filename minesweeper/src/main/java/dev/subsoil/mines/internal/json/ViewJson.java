package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.RowsJson;
import dev.subsoil.mines.view.PlayerView;

/** The JSON of a view, for any {@code ObjectMapper}. */
public final class ViewJson {
    public static final Codec<PlayerView> CODEC = Codec.of(ViewJson::read, ViewJson::write);

    private ViewJson() {}

    private static PlayerView read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Grid grid = new Grid(fields.get("width", Codecs.INT), fields.get("height", Codecs.INT));
        int totalMines = fields.get("totalMines", Codecs.INT);
        String rows = fields.end(fields.get("tiles", Codecs.STRING));
        return RowsJson.read(rows, at.key("tiles"), text -> PlayerView.parse(text, totalMines))
                .filter(view -> RowsJson.checkSize(new Grid(view.width(), view.height()), grid, at.key("tiles")))
                .orElseGet(() -> PlayerView.parse("?", 0));
    }

    private static JsonNode write(PlayerView view) {
        return Json.object()
                .put("width", view.width())
                .put("height", view.height())
                .put("totalMines", view.totalMines())
                .set("tiles", RowsJson.write(view.toText()));
    }

    public static final class Writer extends CodecSerializer<PlayerView> {
        public Writer() {
            super(CODEC);
        }
    }

    public static final class Reader extends CodecDeserializer<PlayerView> {
        public Reader() {
            super(CODEC);
        }
    }
}
