package dev.subsoil.mines.internal.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Puts a record in the order of its dates, which are text that a spreadsheet may have spelt its own way. An entry with no
 * date that can be read stays behind the one before it, and so do the entries of one day.
 */
final class Dates {
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern DATE =
            Pattern.compile("(\\d{1,4}|[a-z]{3,9})([-./ ]) ?(\\d{1,2}|[a-z]{3,9})[-./, ]+(\\d{1,4})"
                    + "(?:[t, ]+(\\d{1,2}):(\\d\\d)(?::(\\d\\d))? ?(am|pm)?)?");

    private static final long UNDATED = -1;

    /** The date is sound only with its day and month the other way round. */
    private static final long MISREAD = -2;

    private Dates() {}

    /** A table that reads both as day-first and as month-first, and in another order each way, is left as it is. */
    static List<Entry> inOrder(List<Entry> entries) {
        Optional<List<Entry>> dayFirst = sorted(entries, true);
        Optional<List<Entry>> monthFirst = sorted(entries, false);
        if (dayFirst.isPresent() && monthFirst.isPresent()) {
            return dayFirst.equals(monthFirst) ? dayFirst.get() : entries;
        }
        return dayFirst.orElse(monthFirst.orElse(entries));
    }

    private static Optional<List<Entry>> sorted(List<Entry> entries, boolean dayFirst) {
        Map<String, Long> known = new HashMap<>();
        long[] moments = new long[entries.size()];
        long moment = 0;
        for (int index = 0; index < moments.length; index++) {
            String date =
                    entries.get(index) instanceof Row row ? row.result().date().orElse("") : "";
            long read = known.computeIfAbsent(date, text -> moment(text, dayFirst));
            if (read == MISREAD) {
                return Optional.empty();
            }
            moment = read == UNDATED ? moment : read;
            moments[index] = moment;
        }
        return Optional.of(IntStream.range(0, moments.length)
                .boxed()
                .sorted(Comparator.comparingLong(index -> moments[index]))
                .map(entries::get)
                .collect(Collectors.toCollection(ArrayList::new)));
    }

    /** Returns a number that grows with the date. With points between its parts, the day always comes first. */
    private static long moment(String text, boolean dayFirst) {
        Matcher date = DATE.matcher(text.toLowerCase(Locale.ROOT));
        if (!date.lookingAt()) {
            return UNDATED;
        }
        int first = number(date.group(1));
        int second = number(date.group(3));
        int third = number(date.group(4));
        if (isName(date.group(1))) {
            return moment(third, first, second, date);
        } else if (date.group(1).length() == 4) {
            return moment(first, second, third, date);
        } else if (isName(date.group(3)) || date.group(2).equals(".")) {
            return moment(third, second, first, date);
        }
        int day = dayFirst ? first : second;
        int month = dayFirst ? second : first;
        return month > 12 && day <= 12 ? MISREAD : moment(third, month, day, date);
    }

    private static long moment(int year, int month, int day, Matcher date) {
        if (month < 1 || month > 12 || day < 1 || day > 31) {
            return UNDATED;
        }
        long days = ((year < 100 ? 2000L + year : year) * 12 + month) * 31 + day;
        if (date.group(5) == null) {
            return days * 86_400;
        }
        int hour = number(date.group(5));
        hour = date.group(8) == null ? hour : hour % 12 + (date.group(8).equals("pm") ? 12 : 0);
        return ((days * 24 + hour) * 60 + number(date.group(6))) * 60
                + (date.group(7) == null ? 0 : number(date.group(7)));
    }

    private static boolean isName(String part) {
        return Character.isLetter(part.charAt(0));
    }

    private static int number(String part) {
        return isName(part) ? MONTHS.indexOf(part.substring(0, 3)) + 1 : Integer.parseInt(part);
    }
}
