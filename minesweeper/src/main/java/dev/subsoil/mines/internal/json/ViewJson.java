package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;

/** The JSON of what a player sees. Its tiles show the holes, and it names its grid and its wrap only if they are unusual. */
public final class ViewJson implements Shape<PlayerView> {
    private static final Shape<Tiling> TILING = Shapes.choice(Tiling.values(), "grid");

    @Override
    public PlayerView read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        int width = fields.get("width", Shapes.INT);
        int height = fields.get("height", Shapes.INT);
        Tiling tiling = fields.find("grid", TILING).orElse(Tiling.SQUARE);
        boolean wraps = fields.find("wrap", Shapes.FLAG).orElse(false);
        int mines = fields.get("totalMines", Shapes.INT);
        String rows = fields.end(fields.get("tiles", Shapes.TEXT));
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
    public void write(PlayerView view, Output out) {
        Geometry geometry = view.geometry();
        out.beginObject().put("width", view.width()).put("height", view.height());
        if (geometry.tiling() != Tiling.SQUARE) {
            out.put("grid", TILING, geometry.tiling());
        }
        if (geometry.wraps()) {
            out.put("wrap", true);
        }
        out.put("totalMines", view.totalMines())
                .put("tiles", RowsJson.of(view.toText()))
                .end();
    }
}
