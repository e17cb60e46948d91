package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.ReplayCodec;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.Input;
import dev.subsoil.mines.internal.rules.Moment;
import dev.subsoil.mines.internal.rules.Recipe;
import java.util.List;
import java.util.function.Function;

/**
 * The JSON of a replay.
 *
 * @param <I> the exported input
 * @param <S> the exported snapshot
 */
public final class ReplayJson<I, S> {
    /** Almost every step of a minesweeper replay is an object of its own, so the general limit would not fit in memory. */
    private static final int MOST_STEPS = 500_000;

    private static final String TOO_MANY = "the replay is over the limit of 500,000 actions";

    private final Codec<Replay<I, S>> body;
    private final Function<S, Moment> momentOf;
    private final Function<I, Input> stepOf;

    public ReplayJson(
            Codec<S> save, Function<S, Moment> momentOf, Function<Input, I> inputOf, Function<I, Input> stepOf) {
        this.body = new ReplayCodec<>(
                save,
                stepOf.andThen(InputWords::spell),
                word -> InputWords.parse(word).map(inputOf));
        this.momentOf = momentOf;
        this.stepOf = stepOf;
    }

    public Codec<Replay<I, S>> file() {
        return new FileFormat<>(
                "subsoil-mines-replay",
                List.of(),
                Edition.NEWEST,
                replay -> config(replay).rules(),
                Codec.of(this::read, body::write).checked(this::check));
    }

    private Recipe config(Replay<I, S> replay) {
        return momentOf.apply(replay.start()).state().config;
    }

    private Replay<I, S> read(JsonNode node, Place at) {
        if (node.path("inputs").asText().chars().filter(c -> c == ' ').count() >= MOST_STEPS) {
            at.key("inputs").problem(TOO_MANY);
            return body.standIn();
        }
        return body.read(node, at);
    }

    private void check(Replay<I, S> replay, Problems problems) {
        if (replay.length() > MOST_STEPS) {
            problems.add("inputs", TOO_MANY);
            return;
        }
        Grid grid = config(replay).grid();
        long millis = 0;
        for (int step = 0; step < replay.length() && !problems.isFull(); step++) {
            Input input = stepOf.apply(replay.inputs().get(step));
            millis += input.millis();
            Cell cell = input.cell();
            if (cell != null && !grid.contains(cell.x(), cell.y())) {
                problems.add("inputs", "in step " + (step + 1) + ", " + grid.outside(cell.x(), cell.y()));
            }
        }
        if (millis > Input.MAX_MILLIS) {
            problems.add("inputs", "the replay is over the limit of 24 hours of play");
        }
    }
}
