package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.internal.stats.Results;

/** Describes a finished board as a row of the statistics. */
public final class ResultMaker {
    private ResultMaker() {}

    public static GameResult of(GameState game) {
        BoardState board = game.board();
        Openings openings = new Openings(board.laidLayout());
        GameResult.Builder row = GameResult.builder()
                .rows(board.grid().height())
                .columns(board.grid().width())
                .mines(board.config().mineCount())
                .success(board.status() == BoardStatus.WON)
                .millis(game.millis)
                .bbbv(openings.bbbv())
                .clicks(game.clicks)
                .assisted(game.assisted)
                .retry(game.retries > 0);
        if (Edition.of(game.config).countsActivity()) {
            row.id(game.recorded ? game.results.top().id() : newId(game))
                    .mode(Modes.of(game.config, game.fixedLayout))
                    .solvedBbbv(openings.solvedBbbv(
                            index -> !TileCodes.isNumber(board.tiles().get(index))))
                    .reveals(game.activity.reveals())
                    .flags(game.activity.flags())
                    .chords(game.activity.chords())
                    .pauses(game.activity.pauses())
                    .mistakes(game.activity.mistakes());
            if (!game.fixedLayout) {
                row.seed(board.config().seed());
            }
        }
        return row.build();
    }

    /** The library has no clock and no randomness, so a game is told from others by its layout, moves and timing. */
    private static String newId(GameState game) {
        Checksum sum = new Checksum().add(game.checksum()).add(game.config.seed());
        return Results.id(
                sum.add(Modes.of(game.config, game.fixedLayout).hashCode()).value());
    }
}
