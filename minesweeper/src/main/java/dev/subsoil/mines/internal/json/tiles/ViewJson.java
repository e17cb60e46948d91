package dev.subsoil.mines.internal.json.tiles;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;

/** The JSON of what a player sees. Its tiles show the holes, and it names its grid and its wrap only if they are unusual. */
public final class ViewJson implements Codec<PlayerView> {
    private static final Codec<Tiling> TILING = Codecs.enumOf(Tiling.values(), "grid");

    @Override
    public PlayerView read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        int width = fields.get("width", Codecs.INT);
        int height = fields.get("height", Codecs.INT);
        Tiling tiling = fields.find("grid", TILING).orElse(Tiling.SQUARE);
        boolean wraps = fields.find("wrap", Codecs.BOOLEAN).orElse(false);
        int mines = fields.get("totalMines", Codecs.INT);
        String rows = fields.end(fields.get("tiles", Codecs.STRING));
        return RowsJson.read(rows, at.key("tiles"), lines -> PlayerView.parse(lines, mines))
                .filter(flat -> RowsJson.checkSize(flat.width(), flat.height(), width, height, at.key("tiles")))
                .map(flat -> moved(flat, tiling, wraps, at))
                .orElseGet(() -> PlayerView.parse("?", 0));
    }

    private static PlayerView moved(PlayerView flat, Tiling tiling, boolean wraps, Place at) {
        try {
            return PlayerView.of(flat.geometry().withTiling(tiling).withWrap(wraps), flat.totalMines(), flat::tile);
        } catch (InvalidDataException refusal) {
            refusal.problems().forEach(problem -> at.key("wrap").problem(problem.message()));
            return flat;
        }
    }

    @Override
    public JsonNode write(PlayerView view) {
        Geometry geometry = view.geometry();
        ObjectNode json = Json.object().put("width", view.width()).put("height", view.height());
        if (geometry.tiling() != Tiling.SQUARE) {
            json.set("grid", TILING.write(geometry.tiling()));
        }
        if (geometry.wraps()) {
            json.put("wrap", true);
        }
        return json.put("totalMines", view.totalMines()).set("tiles", RowsJson.write(view.toText()));
    }
}
