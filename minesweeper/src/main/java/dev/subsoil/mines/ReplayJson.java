package dev.subsoil.mines;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.core.internal.json.ReplayCodec;
import dev.subsoil.core.replay.Replay;
import java.util.List;

/** The JSON of a replay. */
final class ReplayJson {
    /** Almost every step of a minesweeper replay is an object of its own, so the general limit would not fit in memory. */
    private static final int MOST_STEPS = 500_000;

    private static final String TOO_MANY = "the replay is over the limit of 500,000 actions";

    private static final Codec<Replay<MinesInput, MinesSnapshot>> BODY =
            new ReplayCodec<>(SaveJson.FILE, InputWords::spell, InputWords::parse);

    static final Codec<Replay<MinesInput, MinesSnapshot>> FILE = new FileFormat<>(
            "subsoil-mines-replay",
            List.of(),
            BoardConfigs.NEWEST_RULES,
            replay -> replay.start().config().rules(),
            Codec.of(ReplayJson::read, BODY::write).checked(ReplayJson::check));

    private ReplayJson() {}

    private static Replay<MinesInput, MinesSnapshot> read(JsonNode node, Place at) {
        if (node.path("inputs").asText().chars().filter(c -> c == ' ').count() >= MOST_STEPS) {
            at.key("inputs").problem(TOO_MANY);
            return BODY.standIn();
        }
        return BODY.read(node, at);
    }

    private static void check(Replay<MinesInput, MinesSnapshot> replay, Problems problems) {
        if (replay.length() > MOST_STEPS) {
            problems.add("inputs", TOO_MANY);
            return;
        }
        Board board = replay.start().board();
        long millis = 0;
        for (int step = 0; step < replay.length() && !problems.isFull(); step++) {
            MinesInput input = replay.inputs().get(step);
            millis += input.millis();
            Cell cell = input.cell().orElse(null);
            if (cell != null && !board.contains(cell)) {
                problems.add(
                        "inputs", "in step " + (step + 1) + ", " + board.grid().outside(cell.x(), cell.y()));
            }
        }
        if (millis > MinesInput.MAX_MILLIS) {
            problems.add("inputs", "the replay is over the limit of 24 hours of play");
        }
    }
}
