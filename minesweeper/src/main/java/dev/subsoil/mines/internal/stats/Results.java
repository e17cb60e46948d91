package dev.subsoil.mines.internal.stats;

import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.GameResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives rows and their boards an identity. Stored files hold the identities, so their making is fixed. */
public final class Results {
    /** Far past any real count, yet exact in JavaScript and far from overflow. */
    public static final long LARGEST_COUNT = 1_000_000_000_000_000L;

    private Results() {}

    public static boolean isUnaidedWin(GameResult row) {
        return row.success() && !row.assisted();
    }

    /** A name that was pasted with a no-break space is the same mode as it looks. */
    public static String plainSpaces(String mode) {
        return mode.replace('\u00a0', ' ').replace('\u202f', ' ');
    }

    /** The letter in front keeps a spreadsheet from reading the digits as a number. */
    public static String id(long hash) {
        return "g" + Long.toHexString(hash);
    }

    /**
     * Gives each row that has no identity one from its figures, counting rows that are alike. So a game has the same
     * identity in an old save as in the CSV file that was written from it.
     */
    public static List<GameResult> identified(List<GameResult> rows) {
        Map<Long, Integer> seen = new HashMap<>();
        List<GameResult> identified = new ArrayList<>(rows.size());
        for (GameResult row : rows) {
            if (!row.id().isEmpty()) {
                identified.add(row);
            } else {
                Checksum sum = new Checksum().add(row.rows()).add(row.columns()).add(row.mines());
                sum.add(row.success()).add(row.millis()).add(row.bbbv()).add(row.clicks());
                int occurrence = seen.merge(sum.value(), 1, Integer::sum);
                identified.add(row.withId(id(sum.add(occurrence).value())));
            }
        }
        return identified;
    }

    /**
     * Names a row's board, unless it is of edition 1. A seed lays almost the same mines whatever the first click and the grid,
     * so the seed stands for them all.
     */
    static Optional<String> board(GameResult row) {
        return row.seed().isPresent()
                ? Optional.of(
                        board(row.rows(), row.columns(), row.mines(), row.seed().getAsLong()))
                : row.layout();
    }

    /** Names a seed's board without giving the seed away, as a checksum of it would: that can be run backwards. */
    public static String board(int rows, int columns, int mines, long seed) {
        Rng rng = Rng.seeded(seed);
        Checksum sum = new Checksum().add(rows).add(columns).add(mines);
        for (int draw = 0; draw < 16; draw++) {
            sum.add(rng.nextLong());
        }
        return "s" + Long.toHexString(sum.value());
    }
}
