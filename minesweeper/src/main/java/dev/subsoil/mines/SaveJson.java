package dev.subsoil.mines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.mines.internal.grid.RowsJson;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The JSON of a snapshot. The undo history is stored as a starting board and moves, which loading plays again: so
 * whatever loads is a position that the rules can reach.
 */
final class SaveJson {
    private static final Codec<List<GameResult>> RESULTS =
            Codecs.listOf(ObjectCodec.of(GameResult::builder, GameResult.Builder::build)
                    .required("rows", Codecs.INT, GameResult::rows, GameResult.Builder::rows)
                    .required("columns", Codecs.INT, GameResult::columns, GameResult.Builder::columns)
                    .required("mines", Codecs.INT, GameResult::mines, GameResult.Builder::mines)
                    .required("success", Codecs.BOOLEAN, GameResult::success, GameResult.Builder::success)
                    .required("millis", Codecs.LONG, GameResult::millis, GameResult.Builder::millis)
                    .required("bbbv", Codecs.INT, GameResult::bbbv, GameResult.Builder::bbbv)
                    .required("clicks", Codecs.LONG, GameResult::clicks, GameResult.Builder::clicks)
                    .required("assisted", Codecs.BOOLEAN, GameResult::assisted, GameResult.Builder::assisted));

    static final Codec<MinesSnapshot> FILE = new FileFormat<>(
            "subsoil-mines-save",
            List.of(),
            BoardConfigs.NEWEST_RULES,
            snapshot -> snapshot.config().rules(),
            Codec.of(SaveJson::read, SaveJson::write).checked(SaveChecks::check));

    private SaveJson() {}

    /** Names the first part that differs. The time precision only affects how times look, so it is left out. */
    static Optional<String> difference(GameState found, GameState expected) {
        return Json.firstDifference(write(found), write(expected), Place.nowhere());
    }

    private static JsonNode write(MinesSnapshot snapshot) {
        return write(snapshot.state)
                .put("timePrecision", snapshot.precision.decimals())
                .put("frameTime", snapshot.frameTime);
    }

    private static ObjectNode write(GameState state) {
        ObjectNode json = Json.object().set("config", ConfigJson.WHOLE.write(state.config));
        json.put("steps", state.steps)
                .put("restarts", state.restarts)
                .put("millis", state.millis)
                .put("clicks", state.clicks)
                .put("started", state.started)
                .put("paused", state.paused)
                .put("assisted", state.assisted)
                .put("recorded", state.recorded);
        BoardJson.write(state.history.start(), "start", json);
        json.put("moves", state.history.moves().stream().map(InputWords::spell).collect(Collectors.joining(" ")));
        json.put("undone", state.history.undoneCount());
        json.set("view", RowsJson.write(state.board().view().toText()));
        return json.set("statistics", RESULTS.write(state.results.oldestFirst()));
    }

    private static MinesSnapshot read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        GameState state = new GameState(fields.get("config", ConfigJson.WHOLE), Board.create(BoardConfig.defaults()));
        state.steps = fields.get("steps", Codecs.LONG);
        state.restarts = fields.get("restarts", Codecs.LONG);
        state.millis = fields.get("millis", Codecs.LONG);
        state.clicks = fields.get("clicks", Codecs.LONG);
        state.started = fields.get("started", Codecs.BOOLEAN);
        state.paused = fields.get("paused", Codecs.BOOLEAN);
        state.assisted = fields.get("assisted", Codecs.BOOLEAN);
        state.recorded = fields.get("recorded", Codecs.BOOLEAN);
        state.results = Pile.of(fields.get("statistics", RESULTS));
        String moves = fields.get("moves", Codecs.STRING);
        int undone = fields.get("undone", Codecs.INT);
        String view = fields.get("view", Codecs.STRING);
        TimePrecision precision = new TimePrecision(fields.get("timePrecision", Codecs.INT));
        long frameTime = fields.get("frameTime", Codecs.LONG);
        BoardJson.read(fields, "start", GameState.configAfter(state.config, state.restarts), at)
                .flatMap(start -> play(start, moves, at))
                .flatMap(history -> takeBack(history, undone, at.key("undone")))
                .ifPresent(history -> {
                    state.history = history;
                    if (!RowsJson.write(history.board().view().toText())
                            .asText()
                            .equals(view)) {
                        at.key("view").problem("it contradicts the moves, which lead to other tiles");
                    }
                });
        return fields.end(new MinesSnapshot(state, precision, frameTime));
    }

    private static Optional<MoveHistory> play(Board start, String moves, Place at) {
        String[] words = moves.isEmpty() ? new String[0] : moves.split(" ", MoveHistory.MOST_MOVES + 1);
        if (start.status().isOver()) {
            at.key("start").problem("it is already " + Words.of(start.status()) + ", so no game can start from it");
            return Optional.empty();
        } else if (words.length > MoveHistory.MOST_MOVES) {
            at.key("moves").problem("the undo history is over the limit of " + MoveHistory.MOST_MOVES + " moves");
            return Optional.empty();
        }
        MoveHistory history = MoveHistory.startingAt(start);
        for (int i = 0; i < words.length; i++) {
            MoveHistory before = history;
            history = InputWords.parse(words[i])
                    .filter(move -> move.millis() == 0
                            && move.cell().filter(start::contains).isPresent())
                    .filter(move -> start.isLaid() || move.action() == MinesInput.Action.FLAG)
                    .map(move -> before.play(move, event -> {}))
                    .orElse(before);
            if (history == before) {
                at.key("moves").problem("move " + (i + 1) + ", " + Words.quote(words[i]) + ", cannot be made there");
                return Optional.empty();
            }
        }
        return Optional.of(history);
    }

    private static Optional<MoveHistory> takeBack(MoveHistory played, int undone, Place at) {
        int moves = played.moves().size();
        if (undone < 0 || undone > moves) {
            at.problem(undone + " is out of range; it must be 0 to " + moves + ", the number of moves");
            return Optional.empty();
        }
        MoveHistory history = played;
        for (int i = 0; i < undone; i++) {
            history = history.undo();
        }
        return Optional.of(history);
    }

    static final class Writer extends CodecSerializer<MinesSnapshot> {
        Writer() {
            super(FILE);
        }
    }

    static final class Reader extends CodecDeserializer<MinesSnapshot> {
        Reader() {
            super(FILE);
        }
    }
}
