package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.rules.Ledger;
import dev.subsoil.mines.internal.rules.SharedStack;
import dev.subsoil.mines.internal.stats.Attempt;
import java.util.ArrayList;
import java.util.List;

/** The keys of a save that hold its finished boards, those that were given up, and how many rows were drained. */
final class LedgerJson {
    private static final Shape<List<GameResult>> ROWS = Containers.listOf(ResultJson.SHAPE);
    private static final Shape<List<GivenUp>> GIVEN_UP = Containers.listOf(Shape.of(GivenUp::read, GivenUp::write));

    /** @param after how many of the save's rows come before it */
    private record GivenUp(int after, GameResult board) {
        static GivenUp read(JsonNode node, Place at) {
            Fields fields = new Fields(node, at);
            return fields.end(new GivenUp(fields.get("after", Shapes.INT), fields.get("board", ResultJson.SHAPE)));
        }

        void write(Output out) {
            out.beginObject()
                    .put("after", after)
                    .put("board", ResultJson.SHAPE, board)
                    .end();
        }
    }

    private LedgerJson() {}

    static void write(Ledger ledger, Output out) {
        List<GameResult> rows = new ArrayList<>();
        List<GivenUp> givenUp = new ArrayList<>();
        for (Attempt attempt : ledger.attempts().oldestFirst()) {
            if (attempt.givenUp()) {
                givenUp.add(new GivenUp(rows.size(), attempt.row()));
            } else {
                rows.add(attempt.row());
            }
        }
        out.put("statistics", ROWS, rows);
        if (!givenUp.isEmpty()) {
            out.put("givenUp", GIVEN_UP, givenUp);
        }
        if (ledger.finished() > rows.size()) {
            out.put("drained", ledger.finished() - rows.size());
        }
    }

    static Ledger read(Fields fields, Place at) {
        List<GameResult> rows = fields.get("statistics", ROWS);
        List<GivenUp> givenUp = fields.find("givenUp", GIVEN_UP).orElseGet(List::of);
        Ledger ledger = new Ledger(
                SharedStack.empty(), fields.find("drained", Shapes.LONG).orElse(0L));
        int next = 0;
        for (int row = 0; row <= rows.size(); row++) {
            for (; next < givenUp.size() && givenUp.get(next).after() == row; next++) {
                ledger = ledger.plus(new Attempt(givenUp.get(next).board(), true));
            }
            if (row < rows.size()) {
                ledger = ledger.plus(new Attempt(rows.get(row), false));
            }
        }
        if (next < givenUp.size()) {
            at.key("givenUp")
                    .index(next)
                    .key("after")
                    .problem(givenUp.get(next).after() + " is out of place; these must rise, from 0 to " + rows.size()
                            + ", the number of rows");
        }
        return ledger;
    }
}
