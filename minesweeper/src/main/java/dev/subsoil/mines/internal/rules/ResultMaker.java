package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.internal.stats.Results;
import java.util.Optional;

/** Describes the board in play as a row of the statistics. */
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
                .assisted(game.assisted || game.wasRewound())
                .retry(game.retries > 0);
        boolean detailed = Edition.of(game.config).countsActivity();
        if (game.recorded) {
            row.id(game.ledger.newest().id());
        } else if (detailed || game.ledger.isPartial()) {
            // A table tells rows with no identity apart by counting those that are alike, for which it needs them all.
            row.id(newId(game));
        }
        if (game.isPastItsOwnBoard() && game.config.mode().isPresent()) {
            row.mode(Modes.of(game.config.withMode(Optional.empty()), false));
        } else if (detailed) {
            row.mode(Modes.of(game.config, game.fixedLayout));
        }
        if (detailed) {
            row.solvedBbbv(openings.solvedBbbv(
                            index -> !TileCodes.isNumber(board.tiles().get(index))))
                    .reveals(game.activity.reveals())
                    .flags(game.activity.flags())
                    .chords(game.activity.chords())
                    .pauses(game.activity.pauses())
                    .mistakes(game.activity.mistakes());
            if (game.fixedLayout || !board.seed().isPresent()) {
                // The letter keeps a spreadsheet from reading a number.
                row.layout("l" + Long.toHexString(game.givenLayout.orElseGet(() -> fingerprint(board.laidLayout()))));
            } else if (game.config.hideMines()) {
                row.layout(Results.board(
                        board.grid().height(),
                        board.grid().width(),
                        board.config().mineCount(),
                        board.seed().getAsLong()));
            } else {
                row.seed(board.seed());
            }
        }
        return row.build();
    }

    /** A game is told from others by its layout, moves and timing, so playing a replay again gives the same identity. */
    private static String newId(GameState game) {
        Checksum sum =
                new Checksum().add(game.checksum()).add(game.config.seed().orElse(0));
        return Results.id(
                sum.add(Modes.of(game.config, game.fixedLayout).hashCode()).value());
    }

    /** Stored files hold these, so their making is fixed. */
    static long fingerprint(Layout layout) {
        Checksum sum =
                new Checksum().add(layout.grid().width()).add(layout.grid().height());
        for (int index = 0; index < layout.grid().size(); index++) {
            if (layout.isMine(index)) {
                sum.add(index);
            }
        }
        return sum.value();
    }
}
