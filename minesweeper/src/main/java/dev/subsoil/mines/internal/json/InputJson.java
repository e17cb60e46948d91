package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.MinesInput;
import java.util.Optional;

/** The JSON of one input, as a client sends it to a server. */
public final class InputJson {
    private static final Shape<MinesInput.Action> ACTION = Shapes.choice(MinesInput.Action.values(), "an action");

    public static final Shape<MinesInput> SHAPE = Shape.of(InputJson::read, InputJson::write)
            .checked(InputJson::check)
            .map(Parts::input, Parts::of);

    private record Parts(MinesInput.Action action, Optional<Cell> cell, int millis) {
        static Parts of(MinesInput input) {
            return new Parts(input.action(), input.cell(), input.millis());
        }

        /** Parts that were refused stand in as no action. */
        MinesInput input() {
            return Inputs.of(action, cell)
                    .filter(input -> millis >= 0 && millis <= MinesInput.MAX_MILLIS)
                    .map(input -> input.after(millis))
                    .orElse(MinesInput.NONE);
        }
    }

    private InputJson() {}

    private static Parts read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        fields.allow("seed"); // And ignored: no client chooses a board.
        return fields.end(new Parts(
                fields.get("action", ACTION),
                fields.find("cell", Shapes.CELL),
                fields.find("millis", Shapes.INT).orElse(0)));
    }

    private static void write(Parts input, Output out) {
        out.beginObject().put("action", ACTION, input.action());
        input.cell().ifPresent(cell -> out.put("cell", Shapes.CELL, cell));
        out.put("millis", input.millis()).end();
    }

    private static void check(Parts input, Problems problems) {
        String action = Words.quote(Words.of(input.action()));
        if (!Inputs.of(input.action(), input.cell()).isPresent()) {
            problems.add(
                    "cell",
                    input.cell()
                            .map(cell -> cell + " has no use; " + action + " takes no cell")
                            .orElse("is missing; " + action + " needs one"));
        }
        problems.inRange("millis", input.millis(), 0, MinesInput.MAX_MILLIS);
    }
}
