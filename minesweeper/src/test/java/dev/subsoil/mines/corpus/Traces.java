package dev.subsoil.mines.corpus;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.NoGuessException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Boils down what a host sees to short digests. The corpus holds their values, so they must not change. */
final class Traces {
    static final int STEPS_PER_DIGEST = 20;
    private static final long UNITS_PER_MILLI = 705_600;

    private Traces() {}

    /** Plays inputs, and returns for each stretch of steps a digest of all that each step showed. */
    static List<String> play(MinesweeperGame game, List<MinesInput> inputs, Consumer<MinesEvent> heard) {
        long leftover =
                Fixtures.json(MinesJson.write(game.snapshot())).get("frameTime").asLong() / UNITS_PER_MILLI;
        List<String> digests = new ArrayList<>();
        for (int first = 0; first < inputs.size(); first += STEPS_PER_DIGEST) {
            StringBuilder seen = new StringBuilder();
            for (MinesInput input : inputs.subList(first, Math.min(inputs.size(), first + STEPS_PER_DIGEST))) {
                game.step(input);
                for (MinesEvent event : game.drain()) {
                    heard.accept(event);
                    seen.append(event.kind().name()).append(details(event));
                }
                seen.append(List.of(
                        game.checksum(),
                        game.view().toText(),
                        game.minesLeft(),
                        game.clicks(),
                        timer(game, leftover),
                        game.canUndo(),
                        game.canRedo(),
                        game.outcome().status(),
                        game.outcome().score()));
            }
            digests.add(digest(seen.toString()));
        }
        return digests;
    }

    /** Returns a digest of the layout that a config lays from a first cell, or {@code none} if it finds no board. */
    static String layout(BoardConfig config, Cell first) {
        try {
            return digest(Board.create(config).reveal(first).board().toLayoutText());
        } catch (NoGuessException none) {
            return "none";
        }
    }

    /** Release 1.0.0 wrongly showed a save's left-over frame time on every later board, and its digests include that. */
    private static String timer(MinesweeperGame game, long leftoverMillis) {
        MinesweeperGame later = game.copy();
        later.step(MinesInput.NONE.after(1));
        long millis = game.outcome().score();
        return BigDecimal.valueOf(millis + (later.outcome().score() > millis ? leftoverMillis : 0), 3)
                .setScale(game.timePrecision(), RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Leaves out messages, whose wording may improve. */
    private static List<?> details(MinesEvent event) {
        if (event instanceof MinesEvent.CellsRevealed revealed) {
            return revealed.cells().stream().map(Traces::place).toList();
        } else if (event instanceof MinesEvent.MarkChanged mark) {
            return List.of(place(mark.cell()), mark.tile().name());
        } else if (event instanceof MinesEvent.MineTriggered mine) {
            return List.of(place(mine.cell()));
        }
        if (event instanceof MinesEvent.LifeLost lost) {
            return List.of(lost.lives());
        }
        return event instanceof MinesEvent.NoBoardFound none ? List.of(place(none.cell())) : List.of();
    }

    private static String place(Cell cell) {
        return cell.x() + "," + cell.y();
    }

    private static String digest(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(crc.getValue());
    }
}
