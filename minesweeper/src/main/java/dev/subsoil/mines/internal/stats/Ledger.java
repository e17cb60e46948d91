package dev.subsoil.mines.internal.stats;

import dev.subsoil.mines.GameResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Keeps the entries of a record true to each other: in order, each game once, and each layout new only once. */
public final class Ledger {
    /** A speed player gives up thousands of boards between two rows, and one cell of a spreadsheet lists them. */
    private static final int MOST_GIVEN_UP_IN_A_RUN = 100;

    private Ledger() {}

    /** To give up a retry changes nothing, as a retry counts for nothing. */
    public static List<Entry> of(List<Attempt> attempts) {
        return attempts.stream()
                .filter(attempt -> !(attempt.givenUp() && attempt.row().retry()))
                .map(attempt -> attempt.givenUp() ? GivenUp.of(attempt.row()) : new Row(attempt.row(), Map.of()))
                .collect(Collectors.toList());
    }

    public static List<GameResult> results(List<Entry> entries) {
        List<GameResult> results = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Row row) {
                results.add(row.result());
            }
        }
        return results;
    }

    /** Returns the entries with each row's result changed. */
    public static List<Entry> map(List<Entry> entries, Function<GameResult, GameResult> change) {
        return entries.stream()
                .map(entry -> entry instanceof Row row ? row.with(change.apply(row.result())) : entry)
                .collect(Collectors.toList());
    }

    /** Groups the entries by mode. A mode begins with its first row, since no streak can end before that. */
    public static Map<String, List<Entry>> byMode(List<Entry> entries) {
        Map<String, List<Entry>> byName = new LinkedHashMap<>();
        Map<String, List<Entry>> byTag = new HashMap<>();
        for (Entry entry : entries) {
            if (entry instanceof Row row) {
                List<Entry> ofMode = byName.computeIfAbsent(row.result().mode(), mode -> new ArrayList<>());
                byTag.put(GivenUp.tag(row.result().mode()), ofMode);
                ofMode.add(row);
            } else if (entry instanceof GivenUp left) {
                byTag.getOrDefault(left.mode(), new ArrayList<>()).add(left);
            }
        }
        return byName;
    }

    /** Returns one row for each identity, where it first appears. */
    public static List<Entry> merged(List<Entry> earlier, List<Entry> later) {
        Map<Object, Entry> byIdentity = new LinkedHashMap<>();
        for (List<Entry> table : List.of(earlier, later)) {
            for (Entry entry : table) {
                if (entry instanceof Row row) {
                    String id = row.result().id();
                    byIdentity.put(id, byIdentity.get(id) instanceof Row first ? reconcile(first, row) : row);
                } else {
                    byIdentity.put(entry, entry);
                }
            }
        }
        return new ArrayList<>(byIdentity.values());
    }

    /** Two rows of one board differ when it was finished again after an undo. The first date and all notes are kept. */
    private static Row reconcile(Row first, Row second) {
        GameResult earlier = first.result();
        GameResult later = second.result();
        boolean playedOn = later.clicks() > earlier.clicks()
                || (later.clicks() == earlier.clicks() && later.assisted() && !earlier.assisted());
        boolean replaced = !Results.isUnaidedWin(earlier) && (Results.isUnaidedWin(later) || playedOn);
        Map<String, String> notes = new LinkedHashMap<>(first.notes());
        second.notes().forEach(notes::putIfAbsent);
        return new Row(
                (replaced ? later : earlier)
                        .withDate(earlier.date().isPresent() ? earlier.date() : later.date())
                        .withRetry(earlier.retry() || later.retry()),
                notes);
    }

    /** Orders the entries by date, and marks as a retry each row whose layout an earlier entry has. */
    public static List<Entry> settled(List<Entry> entries) {
        Map<String, String> firstSeenBy = new HashMap<>();
        List<Entry> settled = new ArrayList<>(entries.size());
        List<GivenUp> run = new ArrayList<>();
        for (Entry entry : Dates.inOrder(entries)) {
            if (entry instanceof Row row) {
                endRun(run, settled);
                GameResult result = row.result();
                boolean seen = Results.board(result)
                        .map(board -> firstSeenBy.putIfAbsent(board, result.id()))
                        .filter(id -> !id.equals(result.id()))
                        .isPresent();
                settled.add(seen ? row.with(result.withRetry(true)) : row);
            } else if (entry instanceof GivenUp left && firstSeenBy.putIfAbsent(left.board(), "") == null) {
                run.add(left);
            }
        }
        endRun(run, settled);
        return settled;
    }

    /** Keeps the newest, and the first of each mode, which is the one that ends its streak. */
    private static void endRun(List<GivenUp> run, List<Entry> settled) {
        Set<String> modes = new HashSet<>();
        for (int index = 0; index < run.size(); index++) {
            if (modes.add(run.get(index).mode()) || index >= run.size() - MOST_GIVEN_UP_IN_A_RUN) {
                settled.add(run.get(index));
            }
        }
        run.clear();
    }
}
