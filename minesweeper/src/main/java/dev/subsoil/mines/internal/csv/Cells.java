package dev.subsoil.mines.internal.csv;

import java.util.regex.Pattern;

/** Keeps text as text on its way through a spreadsheet: an apostrophe in front stops it being run or converted. */
final class Cells {
    private static final String FORMULA_STARTS = "=+-@\t\r'";
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d+)?");
    private static final Pattern BOOLEAN = Pattern.compile("true|false", Pattern.CASE_INSENSITIVE);

    private Cells() {}

    /** Guards a name, which must come back letter for letter. */
    static String name(String text) {
        boolean plain = text.isEmpty()
                || (Character.isLetter(text.charAt(0)) && !BOOLEAN.matcher(text).matches());
        return plain ? text : "'" + text;
    }

    /** Guards a value that a spreadsheet is welcome to read as a number or a date, but not as a formula. */
    static String value(String text) {
        boolean formula = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
        return formula && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    static String unguarded(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }

    /** A spreadsheet may split at any of these, whatever the table's own separator is. */
    static boolean holdsSeparator(String cell) {
        return cell.indexOf(';') >= 0 || cell.indexOf('\t') >= 0;
    }
}
