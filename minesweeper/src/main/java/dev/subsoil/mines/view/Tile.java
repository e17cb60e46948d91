package dev.subsoil.mines.view;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What one cell looks like to the player. The first nine values are in the order of their numbers. */
public enum Tile {
    /** Revealed, with no mine beside it. */
    @JsonProperty("zero")
    ZERO('0'),
    /** Revealed, beside one mine. */
    @JsonProperty("one")
    ONE('1'),
    /** Revealed, beside two mines. */
    @JsonProperty("two")
    TWO('2'),
    /** Revealed, beside three mines. */
    @JsonProperty("three")
    THREE('3'),
    /** Revealed, beside four mines. */
    @JsonProperty("four")
    FOUR('4'),
    /** Revealed, beside five mines. */
    @JsonProperty("five")
    FIVE('5'),
    /** Revealed, beside six mines. */
    @JsonProperty("six")
    SIX('6'),
    /** Revealed, beside seven mines. */
    @JsonProperty("seven")
    SEVEN('7'),
    /** Revealed, beside eight mines. */
    @JsonProperty("eight")
    EIGHT('8'),
    /** Covered, with no mark. */
    @JsonProperty("hidden")
    HIDDEN('?'),
    /** Covered and flagged. After a loss, only the flags that were right look like this. */
    @JsonProperty("flag")
    FLAG('F'),
    /** Covered, with a question mark, which protects nothing. */
    @JsonProperty("question")
    QUESTION('Q'),
    /** After a loss, a mine that had no flag. */
    @JsonProperty("mine")
    MINE('*'),
    /** A mine that the player set off. With several lives, play may go on around it. */
    @JsonProperty("triggered-mine")
    TRIGGERED_MINE('!'),
    /** After a loss, a flag on a safe cell. */
    @JsonProperty("wrong-flag")
    WRONG_FLAG('X'),
    /** No cell at all: a hole in the board's {@linkplain Geometry#shape() shape}. */
    @JsonProperty("hole")
    HOLE('-');

    private static final Tile[] ALL = values();

    private final char symbol;

    Tile(char symbol) {
        this.symbol = symbol;
    }

    /**
     * Returns the revealed tile that shows a number.
     *
     * @throws IllegalArgumentException unless the number is 0 to 8
     */
    public static Tile ofNumber(int number) {
        if (number < 0 || number > 8) {
            throw new IllegalArgumentException("number: " + number + " is out of range; it must be 0 to 8");
        }
        return ALL[number];
    }

    /** Returns whether this is a revealed safe cell, {@link #ZERO} included. */
    public boolean isNumber() {
        return ordinal() <= 8;
    }

    /** Returns the count of adjacent mines that this tile shows, or -1 if it shows none. */
    public int number() {
        return isNumber() ? ordinal() : -1;
    }

    /** Returns whether nothing is known of what lies beneath: {@link #HIDDEN}, {@link #FLAG} or {@link #QUESTION}. */
    public boolean isCovered() {
        return this == HIDDEN || this == FLAG || this == QUESTION;
    }

    /** Returns the tile's character in the text of a view: a digit, or one of {@code ? F Q * ! X -} in this order. */
    public char symbol() {
        return symbol;
    }
}
