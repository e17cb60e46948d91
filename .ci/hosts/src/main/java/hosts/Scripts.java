package hosts;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Solver;

/** The same play for every program here. */
final class Scripts {
    private Scripts() {}

    /** Wanders and fires, by a generator that is the same everywhere. */
    static void wander(DigCombat game, int steps) {
        Rng chance = Rng.seeded(game.stepCount());
        Direction way = Direction.DOWN;
        for (int step = 0; step < steps; step++) {
            if (step % 25 == 0) {
                way = Direction.values()[chance.nextInt(4)];
            }
            game.step(DigInput.of(way, step % 40 > 32));
        }
    }

    /** Makes the solver's best move, four a second, until the board ends or the moves run out. */
    static void sweep(MinesweeperGame game, int moves) {
        for (int move = 0; move < moves && game.status() != BoardStatus.WON && game.status() != BoardStatus.LOST; move++) {
            game.step(MinesInput.reveal(Solver.bestMove(game.view())).after(250));
        }
    }

    static void check(boolean holds, String claim) {
        if (!holds) {
            throw new IllegalStateException("Not so: " + claim);
        }
    }
}
