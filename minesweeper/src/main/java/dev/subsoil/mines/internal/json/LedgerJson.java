package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.rules.Ledger;
import dev.subsoil.mines.internal.rules.SharedStack;
import dev.subsoil.mines.internal.stats.Attempt;
import java.util.ArrayList;
import java.util.List;

/** The keys of a save that hold its finished boards, those that were given up, and how many rows were drained. */
final class LedgerJson {
    private static final Codec<List<GameResult>> ROWS = Codecs.listOf(ResultJson.CODEC);
    private static final Codec<List<GivenUp>> GIVEN_UP = Codecs.listOf(Codec.of(GivenUp::read, GivenUp::write));

    /** @param after how many of the save's rows come before it */
    private record GivenUp(int after, GameResult board) {
        static GivenUp read(JsonNode node, Place at) {
            Fields fields = new Fields(node, at);
            return fields.end(new GivenUp(fields.get("after", Codecs.INT), fields.get("board", ResultJson.CODEC)));
        }

        JsonNode write() {
            return Json.object().put("after", after).set("board", ResultJson.CODEC.write(board));
        }
    }

    private LedgerJson() {}

    static void write(Ledger ledger, ObjectNode json) {
        List<GameResult> rows = new ArrayList<>();
        List<GivenUp> givenUp = new ArrayList<>();
        for (Attempt attempt : ledger.attempts().oldestFirst()) {
            if (attempt.givenUp()) {
                givenUp.add(new GivenUp(rows.size(), attempt.row()));
            } else {
                rows.add(attempt.row());
            }
        }
        json.set("statistics", ROWS.write(rows));
        if (!givenUp.isEmpty()) {
            json.set("givenUp", GIVEN_UP.write(givenUp));
        }
        if (ledger.finished() > rows.size()) {
            json.put("drained", ledger.finished() - rows.size());
        }
    }

    static Ledger read(Fields fields, Place at) {
        List<GameResult> rows = fields.get("statistics", ROWS);
        List<GivenUp> givenUp = fields.find("givenUp", GIVEN_UP).orElseGet(List::of);
        Ledger ledger = new Ledger(
                SharedStack.empty(), fields.find("drained", Codecs.LONG).orElse(0L));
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
