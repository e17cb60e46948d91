package dev.subsoil.web.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.json.InputJson;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Reads the inputs of both games, which Java makes with factories and JavaScript writes as plain objects. */
public final class Inputs {
    private static final Shape<DigCommand> COMMAND = FromJs.reader(Inputs::command);
    private static final Shape<DigInput> SEAT = FromJs.reader(Inputs::seat);
    private static final Direction[] MOVES = {Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT};

    /** One seat's input, or an array with that of each seat. */
    public static final Shape<DigInput> DIG = FromJs.reader((node, at) -> node.isArray()
            ? DigInput.ofSeats(Containers.listOf(SEAT).read(node, at).toArray(new DigInput[0]))
            : seat(node, at));

    public static final Shape<MinesInput> MINES = FromJs.reader(Inputs::mines);

    private Inputs() {}

    public static DigInput dig(JSObject input, String name) {
        int move = plainMove(input);
        return move < 0
                ? FromJs.read(input, name, DIG)
                : DigInput.of(move < MOVES.length ? MOVES[move] : null, fires(input));
    }

    private static DigInput seat(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        DigInput held = DigInput.of(
                fields.find("move", Shapes.DIRECTION).orElse(null),
                fields.find("fire", Shapes.FLAG).orElse(false));
        return fields.end(fields.find("command", COMMAND).map(held::withCommand).orElse(held));
    }

    private static DigCommand command(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        String name = fields.get("name", Shapes.TEXT);
        long value = fields.end(fields.find("value", Shapes.LONG).orElse(0L));
        return at.isClean() ? DigCommand.of(name, value) : DigCommand.CONTINUE;
    }

    /** The JSON of an input ignores a seed, since it comes from a client. This one comes from the host. */
    private static MinesInput mines(JsonNode node, Place at) {
        MinesInput input = InputJson.SHAPE.read(node, at);
        Optional<Long> seed = node.isObject() ? new Fields(node, at).find("seed", Shapes.LONG) : Optional.empty();
        at.key("seed")
                .require(
                        seed.isEmpty() || input.action() == MinesInput.Action.RESTART,
                        "has no use; only \"restart\" takes a seed");
        return seed.map(chosen -> MinesInput.restart(chosen).after(input.millis()))
                .orElse(input);
    }

    /** Returns an index of {@link #MOVES}, 4 for no move, or -1 unless the input is just a move and a button. */
    @JSBody(
            params = "input",
            script = "if (input == null || typeof input.fire !== 'boolean' || input.command != null) { return -1; }"
                    + " switch (input.move) { case 'up': return 0; case 'down': return 1; case 'left': return 2;"
                    + " case 'right': return 3; case null: return 4; default: return -1; }")
    private static native int plainMove(JSObject input);

    @JSBody(params = "input", script = "return input.fire;")
    private static native boolean fires(JSObject input);
}
