package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.internal.rules.Action;
import dev.subsoil.mines.internal.rules.Input;

/** The JSON of one input, as a client sends it to a server. */
public final class InputJson {
    private static final Codec<Action> ACTION = Codecs.enumOf(Action.values(), "an action");

    public static final Codec<Input> CODEC =
            Codec.of(InputJson::read, InputJson::write).checked(InputJson::check);

    private InputJson() {}

    private static Input read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        return fields.end(new Input(
                fields.get("action", ACTION),
                fields.find("cell", Codecs.CELL).orElse(null),
                fields.find("millis", Codecs.INT).orElse(0)));
    }

    private static JsonNode write(Input input) {
        ObjectNode json = Json.object().set("action", ACTION.write(input.action()));
        Cell cell = input.cell();
        if (cell != null) {
            json.set("cell", Codecs.CELL.write(cell));
        }
        return json.put("millis", input.millis());
    }

    private static void check(Input input, Problems problems) {
        String action = Words.quote(Words.of(input.action()));
        if (input.action().takesCell() && input.cell() == null) {
            problems.add("cell", "is missing; " + action + " needs one");
        } else if (!input.action().takesCell() && input.cell() != null) {
            problems.add("cell", input.cell() + " has no use; " + action + " takes no cell");
        }
        problems.inRange("millis", input.millis(), 0, Input.MAX_MILLIS);
    }
}
