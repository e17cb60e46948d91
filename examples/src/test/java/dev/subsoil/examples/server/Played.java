package dev.subsoil.examples.server;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;

/** Finished games, as the page would record them. */
final class Played {
    private Played() {}

    static DigCombatConfig saltglow(long seed) {
        return DigPresets.saltglowPreset().withSeed(seed);
    }

    /** Digs for a while, and then waits to be caught. */
    static Recorder<DigInput, DigSnapshot> dig(DigCombatConfig config, int steps) {
        DigCombat game = DigCombat.createDigCombat(config);
        Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game);
        while (game.status() != DigStatus.GAME_OVER && game.stepCount() < 100_000) {
            Direction way = game.stepCount() / 60 % 2 == 0 ? Direction.DOWN : Direction.RIGHT;
            game.step(game.stepCount() < steps ? DigInput.of(way, false) : DigInput.NONE);
        }
        return recorder;
    }

    static MinesweeperGame board() {
        return MinesweeperGame.create(BoardConfig.beginner().withNoGuess(true));
    }

    /** Returns the replay of a win on a copy of a new board. The first reveal fixes the layout, and starts the timer. */
    static String win(MinesweeperGame board, int millisAMove) {
        MinesweeperGame game = board.copy();
        Recorder<MinesInput, MinesSnapshot> recorder = Recorder.start(game);
        game.step(MinesInput.reveal(Cell.of(4, 4)));
        for (Cell cell : game.board().geometry().cells()) {
            if (!game.board().isMine(cell) && !game.board().isRevealed(cell)) {
                game.step(MinesInput.reveal(cell).after(millisAMove));
            }
        }
        return MinesJson.write(recorder.replay());
    }
}
