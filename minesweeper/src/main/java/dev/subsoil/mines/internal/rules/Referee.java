package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Says what a game has come to, and does minesweeper's side of verifying and ranking a stranger's replay. */
public final class Referee {
    private Referee() {}

    /**
     * Returns the start that a replay must have. It is the trusted game's, but for what an honest player's may differ
     * in: a seed that the trusted config leaves open, and how many boards came before. The board is laid here afresh, so
     * no layout is ever taken on a stranger's word.
     */
    public static GameState startFor(GameState claimed, GameState trusted, boolean anySeed) {
        if (trusted.steps > 0) {
            return trusted;
        }
        BoardState board = trusted.board();
        OptionalLong drawn = claimed.board().drawnSeed();
        boolean takesSeed = anySeed
                || !trusted.config.seed().isPresent()
                || (!claimed.config.seed().isPresent() && drawn.equals(trusted.config.seed()));
        BoardConfig config = takesSeed ? trusted.config.withSeed(claimed.config.seed()) : trusted.config;
        boolean dealsAgain = claimed.restarts > 0
                || (board.isAsDealt() && !board.seed().equals(claimed.board().seed()));
        if (!config.seed().isPresent() && !drawn.isPresent() && (dealsAgain || board.isAsDealt())) {
            return trusted;
        }
        OptionalLong seed = config.seed().isPresent() ? OptionalLong.empty() : drawn;
        GameState start = GameState.on(board.withSeeds(config.seed(), seed), trusted.precision);
        return dealsAgain ? start.dealtAt(claimed, seed) : start;
    }

    /**
     * Returns what stands against ranking the board in play.
     *
     * @param inputs those that led here, which show the pauses that the first edition does not count
     */
    public static Set<Objection> objections(GameState game, List<MinesInput> inputs) {
        Set<Objection> found = EnumSet.noneOf(Objection.class);
        BoardStatus status = game.board().status();
        if (status != BoardStatus.WON) {
            found.add(status == BoardStatus.LOST ? Objection.LOST : Objection.UNFINISHED);
        } else if (HandSpeed.isTooFast(openingMoves(game.history), game.millis)) {
            found.add(Objection.TOO_FAST);
        }
        if (game.assisted) {
            found.add(Objection.ASSISTED);
        }
        if (Edition.of(game.config).countsActivity()
                ? game.activity.pauses() > 0
                : game.config.allowPause() && pausesLastBoard(inputs)) {
            found.add(Objection.PAUSED);
        }
        if (game.retries > 0) {
            found.add(Objection.RETRIED);
        }
        if (game.isPastItsOwnBoard()) {
            found.add(Objection.OTHER_BOARD);
        }
        return found;
    }

    /** A win says what sets it apart from a clean one, the gravest thing first. */
    public static Outcome outcome(GameState game) {
        BoardStatus status = game.board().status();
        return new Outcome(Words.of(status) + (status == BoardStatus.WON ? blemish(game) : ""), game.millis);
    }

    private static String blemish(GameState game) {
        if (game.assisted || game.retries > 0) {
            return game.assisted ? "-assisted" : "-on-retry";
        }
        return game.restarts > 0 ? "-after-restart" : game.activity.pauses() > 0 ? "-paused" : "";
    }

    /** Flags are left out, since they may be set before the timer starts. */
    private static long openingMoves(MoveHistory history) {
        return history.moves().stream()
                .filter(move -> move.action() == MinesInput.Action.REVEAL || move.action() == MinesInput.Action.CHORD)
                .count();
    }

    private static boolean pausesLastBoard(List<MinesInput> inputs) {
        boolean paused = false;
        for (MinesInput input : inputs) {
            paused = input.action() == MinesInput.Action.PAUSE
                    || (paused && input.action() != MinesInput.Action.RESTART);
        }
        return paused;
    }
}
