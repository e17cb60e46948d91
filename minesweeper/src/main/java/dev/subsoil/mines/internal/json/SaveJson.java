package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.SavedGameCodec;
import dev.subsoil.core.internal.schema.Differences;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.json.tiles.RowsJson;
import dev.subsoil.mines.internal.rules.Activity;
import dev.subsoil.mines.internal.rules.BoardState;
import dev.subsoil.mines.internal.rules.ConfigKeys;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.GameState;
import dev.subsoil.mines.internal.rules.Moment;
import dev.subsoil.mines.internal.rules.MoveHistory;
import dev.subsoil.mines.internal.rules.Seeds;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The JSON of a snapshot. The undo history is stored as a starting board and moves, which loading plays again: so
 * whatever loads is a position that the rules can reach.
 */
public final class SaveJson {
    private static final Codec<Activity> ACTIVITY = Codec.of(SaveJson::readActivity, SaveJson::writeActivity);

    public static final Codec<Moment> FILE = new FileFormat<>(
            "subsoil-mines-save",
            List.of(),
            Edition.NEWEST,
            snapshot -> snapshot.state().config.rules(),
            Codec.of(SaveJson::read, SaveJson::write).checked(SaveChecks::check));

    private SaveJson() {}

    /** Names the first part that differs. What only affects how the statistics look is left out. */
    public static Optional<String> difference(GameState found, GameState expected) {
        Optional<String> ofConfigs = Differences.first(new ConfigKeys(), found.config, expected.config, "config");
        if (ofConfigs.isPresent()) {
            return ofConfigs;
        }
        return Json.firstDifference(compared(found), compared(expected), Place.nowhere());
    }

    private static ObjectNode compared(GameState state) {
        return write(state).put("finished", state.ledger.finished()).without(List.of("fixedLayout", "suppliedFirst"));
    }

    private static JsonNode write(Moment snapshot) {
        GameState state = snapshot.state();
        ObjectNode json = write(state);
        LedgerJson.write(state.ledger, json);
        if (state.rewoundBoards > 0) {
            json.put("rewoundBoards", state.rewoundBoards);
        }
        return json.put("timePrecision", state.precision.decimals()).put("frameTime", snapshot.frameTime());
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
        if (state.retries > 0) {
            json.put("retries", state.retries);
        }
        if (Edition.of(state.config).countsActivity()) {
            json.put("fixedLayout", state.fixedLayout).set("activity", ACTIVITY.write(state.activity));
        }
        if (state.suppliedFirst) {
            json.put("suppliedFirst", true);
        }
        return json;
    }

    private static Moment read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        fields.allow(SavedGameCodec.RECORDING);
        GameState state = new GameState(
                fields.get("config", ConfigJson.WHOLE),
                new TimePrecision(fields.get("timePrecision", Codecs.INT)),
                BoardJson.standIn());
        state.steps = fields.get("steps", Codecs.LONG);
        state.restarts = fields.get("restarts", Codecs.LONG);
        state.millis = fields.get("millis", Codecs.LONG);
        state.clicks = fields.get("clicks", Codecs.LONG);
        state.started = fields.get("started", Codecs.BOOLEAN);
        state.paused = fields.get("paused", Codecs.BOOLEAN);
        state.assisted = fields.get("assisted", Codecs.BOOLEAN);
        state.recorded = fields.get("recorded", Codecs.BOOLEAN);
        state.retries = fields.find("retries", Codecs.LONG).orElse(0L);
        if (Edition.of(state.config).countsActivity()) {
            state.fixedLayout = fields.get("fixedLayout", Codecs.BOOLEAN);
            state.activity = fields.get("activity", ACTIVITY);
        }
        state.suppliedFirst = fields.find("suppliedFirst", Codecs.BOOLEAN).orElse(false);
        state.rewoundBoards = fields.find("rewoundBoards", Codecs.LONG).orElse(0L);
        state.ledger = LedgerJson.read(fields, at);
        String moves = fields.get("moves", Codecs.STRING);
        int undone = fields.get("undone", Codecs.INT);
        String view = fields.get("view", Codecs.STRING);
        long frameTime = fields.get("frameTime", Codecs.LONG);
        BoardJson.read(fields, "start", Seeds.afterRestarts(state.config, state.restarts), at)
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
        return fields.end(new Moment(state, frameTime));
    }

    private static JsonNode writeActivity(Activity activity) {
        return Json.object()
                .put("reveals", activity.reveals())
                .put("flags", activity.flags())
                .put("chords", activity.chords())
                .put("pauses", activity.pauses())
                .put("mistakes", activity.mistakes());
    }

    private static Activity readActivity(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        return fields.end(new Activity(
                fields.get("reveals", Codecs.LONG),
                fields.get("flags", Codecs.LONG),
                fields.get("chords", Codecs.LONG),
                fields.get("pauses", Codecs.LONG),
                fields.get("mistakes", Codecs.LONG)));
    }

    private static Optional<MoveHistory> play(BoardState start, String moves, Place at) {
        String[] words = moves.isEmpty() ? new String[0] : moves.split(" ", MoveHistory.MOST_MOVES + 1);
        if (start.isOver()) {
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
                            && move.cell()
                                    .filter(cell -> start.grid().contains(cell.x(), cell.y()))
                                    .isPresent())
                    .filter(move -> start.isLaid() || move.action() == MinesInput.Action.FLAG)
                    .map(move -> before.playAgain(move))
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
}
