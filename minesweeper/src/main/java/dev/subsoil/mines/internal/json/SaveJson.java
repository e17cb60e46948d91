package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.SavedGameShape;
import dev.subsoil.core.internal.schema.Differences;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Hex;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.MinesInput;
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
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * The JSON of a snapshot. The undo history is stored as a starting board and moves, which loading plays again: so
 * whatever loads is a position that the rules can reach.
 */
public final class SaveJson {
    private static final Shape<Activity> ACTIVITY = Shape.of(SaveJson::readActivity, SaveJson::writeActivity);

    public static final Shape<Moment> FILE = new FileFormat<>(
            "subsoil-mines-save",
            List.of(),
            Edition.NEWEST,
            snapshot -> snapshot.state().config.rules(),
            Shape.of(SaveJson::read, SaveJson::write).checked(SaveChecks::check));

    private SaveJson() {}

    /** Names the first part that differs. What only affects how the statistics look is left out. */
    public static Optional<String> difference(GameState found, GameState expected) {
        Optional<String> ofConfigs = Differences.first(new ConfigKeys(), found.config, expected.config, "config");
        if (ofConfigs.isPresent()) {
            return ofConfigs;
        }
        return Differences.first(out -> writeCompared(found, out), out -> writeCompared(expected, out), "");
    }

    private static void writeCompared(GameState state, Output out) {
        writePlay(state, out.beginObject());
        if (Edition.of(state.config).countsActivity()) {
            out.put("activity", ACTIVITY, state.activity);
        }
        out.put("finished", state.ledger.finished()).end();
    }

    private static void write(Moment snapshot, Output out) {
        GameState state = snapshot.state();
        writePlay(state, out.beginObject().putOnce("config", ConfigJson.WHOLE, state.config));
        if (Edition.of(state.config).countsActivity()) {
            out.put("fixedLayout", state.fixedLayout).put("activity", ACTIVITY, state.activity);
        }
        state.givenLayout.ifPresent(hash -> out.put("givenLayout", Hex.WORD, hash));
        if (state.suppliedFirst) {
            out.put("suppliedFirst", true);
        }
        LedgerJson.write(state.ledger, out);
        if (state.rewoundBoards > 0) {
            out.put("rewoundBoards", state.rewoundBoards);
        }
        out.put("timePrecision", state.precision.decimals())
                .put("frameTime", snapshot.frameTime())
                .end();
    }

    private static void writePlay(GameState state, Output out) {
        out.put("steps", state.steps)
                .put("restarts", state.restarts)
                .put("millis", state.millis)
                .put("clicks", state.clicks)
                .put("started", state.started)
                .put("paused", state.paused)
                .put("assisted", state.assisted)
                .put("recorded", state.recorded);
        BoardJson.write(state.history.start(), "start", out);
        out.put("moves", state.history.moves().stream().map(InputWords::spell).collect(Collectors.joining(" ")));
        out.put("undone", state.history.undoneCount());
        out.put("view", RowsJson.of(state.board().view().toText()));
        if (state.retries > 0) {
            out.put("retries", state.retries);
        }
    }

    private static Moment read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        fields.allow(SavedGameShape.RECORDING);
        GameState state = new GameState(
                fields.get("config", ConfigJson.WHOLE),
                new TimePrecision(fields.get("timePrecision", Shapes.INT)),
                BoardJson.standIn());
        state.steps = fields.get("steps", Shapes.LONG);
        state.restarts = fields.get("restarts", Shapes.LONG);
        state.millis = fields.get("millis", Shapes.LONG);
        state.clicks = fields.get("clicks", Shapes.LONG);
        state.started = fields.get("started", Shapes.FLAG);
        state.paused = fields.get("paused", Shapes.FLAG);
        state.assisted = fields.get("assisted", Shapes.FLAG);
        state.recorded = fields.get("recorded", Shapes.FLAG);
        state.retries = fields.find("retries", Shapes.LONG).orElse(0L);
        if (Edition.of(state.config).countsActivity()) {
            state.fixedLayout = fields.get("fixedLayout", Shapes.FLAG);
            state.activity = fields.get("activity", ACTIVITY);
        }
        fields.find("givenLayout", Hex.WORD).ifPresent(hash -> state.givenLayout = OptionalLong.of(hash));
        state.suppliedFirst = fields.find("suppliedFirst", Shapes.FLAG).orElse(false);
        state.rewoundBoards = fields.find("rewoundBoards", Shapes.LONG).orElse(0L);
        state.ledger = LedgerJson.read(fields, at);
        String moves = fields.get("moves", Shapes.TEXT);
        int undone = fields.get("undone", Shapes.INT);
        String view = fields.get("view", Shapes.TEXT);
        long frameTime = fields.get("frameTime", Shapes.LONG);
        BoardJson.read(fields, "start", Seeds.afterRestarts(state.config, state.restarts), at)
                .flatMap(start -> play(start, moves, at))
                .flatMap(history -> takeBack(history, undone, at.key("undone")))
                .ifPresent(history -> {
                    state.history = history;
                    if (!RowsJson.of(history.board().view().toText()).equals(view)) {
                        at.key("view").problem("it contradicts the moves, which lead to other tiles");
                    }
                });
        return fields.end(new Moment(state, frameTime));
    }

    private static void writeActivity(Activity activity, Output out) {
        out.beginObject()
                .put("reveals", activity.reveals())
                .put("flags", activity.flags())
                .put("chords", activity.chords())
                .put("pauses", activity.pauses())
                .put("mistakes", activity.mistakes())
                .end();
    }

    private static Activity readActivity(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        return fields.end(new Activity(
                fields.get("reveals", Shapes.LONG),
                fields.get("flags", Shapes.LONG),
                fields.get("chords", Shapes.LONG),
                fields.get("pauses", Shapes.LONG),
                fields.get("mistakes", Shapes.LONG)));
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
