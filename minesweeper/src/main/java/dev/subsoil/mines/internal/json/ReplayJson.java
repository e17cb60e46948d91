package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.ReplayShape;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.rules.Edition;
import java.util.List;

/** The JSON of a replay. */
public final class ReplayJson {
    /** Almost every step of a minesweeper replay is an object of its own, so the general limit would not fit in memory. */
    private static final int MOST_STEPS = 500_000;

    private static final String TOO_MANY = "the replay is over the limit of 500,000 actions";

    private final Shape<Replay<MinesInput, MinesSnapshot>> body;

    public ReplayJson(Shape<MinesSnapshot> save) {
        this.body = new ReplayShape<>(save, InputWords::spell, InputWords::parse);
    }

    public Shape<Replay<MinesInput, MinesSnapshot>> file() {
        return new FileFormat<>(
                "subsoil-mines-replay",
                List.of(),
                Edition.NEWEST,
                replay -> replay.start().config().rules(),
                Shape.of(this::read, body::write).checked(this::check));
    }

    private Replay<MinesInput, MinesSnapshot> read(JsonNode node, Place at) {
        if (node.path("inputs").asText().chars().filter(c -> c == ' ').count() >= MOST_STEPS) {
            at.key("inputs").problem(TOO_MANY);
            return body.standIn();
        }
        return body.read(node, at);
    }

    private void check(Replay<MinesInput, MinesSnapshot> replay, Problems problems) {
        if (replay.length() > MOST_STEPS) {
            problems.add("inputs", TOO_MANY);
            return;
        }
        Grid grid = new Grid(replay.start().board().geometry());
        for (int step = 0; step < replay.length() && !problems.isFull(); step++) {
            MinesInput input = replay.inputs().get(step);
            Cell cell = input.cell().orElse(null);
            if (cell != null && !grid.contains(cell.x(), cell.y())) {
                problems.add("inputs", "in step " + (step + 1) + ", " + grid.outside(cell.x(), cell.y()));
            }
        }
    }
}
