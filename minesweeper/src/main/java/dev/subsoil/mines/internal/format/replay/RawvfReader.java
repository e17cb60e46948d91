package dev.subsoil.mines.internal.format.replay;

import static dev.subsoil.mines.internal.format.mouse.PointerTrack.CLASSIC_CELL_PIXELS;
import static dev.subsoil.mines.internal.format.replay.RawvfHeader.NAME;
import static dev.subsoil.mines.internal.grid.TextLines.GAP;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MousePlayer;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Button;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Habit;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The RAWVF text replay, revisions 3 to 6.2, which other videos are converted to and web games write. */
public final class RawvfReader {
    private static final String SPACE = "[\\t\\p{Zs}]+";
    private static final String PAIR = "(-?\\d{1,9})" + SPACE + "(-?\\d{1,9})";
    private static final Pattern EVENT = Pattern.compile("(" + RawvfHeader.SECONDS + ")" + SPACE + "([A-Za-z]+)");
    private static final Pattern PIXELS = Pattern.compile("\\(" + GAP + PAIR + GAP + "\\)");
    private static final Pattern CELL_AND_PIXELS = Pattern.compile(EVENT + SPACE + PAIR + GAP + PIXELS);
    private static final Pattern SIGNATURE = Pattern.compile("(?i)rawvf_version|board" + GAP + ":");
    private static final int MOST_HEADER_LINES = 200;

    private final TextLines lines;
    private final Claims claims = new Claims("Unknown");
    private final RawvfHeader header;
    private final MousePlayer player;
    private final boolean hasOriginalPixels;

    /** The file says in so many words that the game ends, so it is whole even if the board is undecided. */
    private boolean hasEnding;

    private RawvfReader(String text) {
        lines = new TextLines(text);
        header = new RawvfHeader(lines, claims);
        hasOriginalPixels = header.originalCellPixels() > 0;
        int cellPixels = hasOriginalPixels ? header.originalCellPixels() : trueCellPixels(text, header.cellPixels());
        player = new MousePlayer(header.readBoard(), cellPixels, NAME);
        if (header.leftClickChords()) {
            player.adopt(Habit.LEFT_CLICK_CHORDS);
        }
    }

    public static MouseGame read(String text) {
        FileLimits.requireSize(text.length(), NAME);
        RawvfReader file = new RawvfReader(text);
        if (!file.play()) {
            // A file that a script wrote may hold only the half of each click that acts.
            RawvfReader loose = new RawvfReader(text);
            loose.player.adopt(Habit.HALF_CLICKS_COUNT);
            if (loose.play()) {
                return loose.finish();
            } else if (!file.hasEnding || file.header.aid().isPresent()) {
                throw file.unfinished();
            }
        }
        return file.finish();
    }

    public static boolean resembles(String text) {
        TextLines lines = new TextLines(text);
        for (int seen = 0; seen < MOST_HEADER_LINES && lines.nextRow(); seen++) {
            if (SIGNATURE.matcher(lines.line()).find()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the events decide the board. */
    private boolean play() {
        while (lines.next()) {
            readEvent(lines.line());
        }
        return player.isOver();
    }

    private MouseGame finish() {
        claims.millisFromPress = player.millisFromPress(); // As Minesweeper Clone times its games.
        return player.finish(claims);
    }

    private InvalidDataException unfinished() {
        return lines.error(
                NAME,
                "the events end before the board is won or lost, "
                        + header.aid()
                                .map(aid -> "since " + Words.quote(aid) + " asks for rules that are not played here")
                                .orElse("so the file is cut short or altered"));
    }

    private void readEvent(String line) {
        if (Character.isLetter(line.charAt(0))) {
            // Anything but an ending is "Events:", or a change to the board, which playing the game works out anyway.
            readEnding(line.toLowerCase(Locale.ROOT));
            return;
        }
        Matcher event = EVENT.matcher(line);
        if (!event.lookingAt()) {
            throw malformed(line);
        }
        String kind = event.group(2).toLowerCase(Locale.ROOT);
        switch (kind) {
            case "start", "sx", "sy", "reduced", "solved" -> {}
            case "number", "closed", "flag", "pressed", "questionmark", "pressedqm" -> {}
            case "mt" -> player.toggleQuestionMarks();
            case "mv" -> move(event, line);
            default -> {
                if (!readEnding(kind)) {
                    if (!move(event, line)) {
                        throw malformed(line);
                    }
                    button(kind);
                }
            }
        }
    }

    /** Returns whether a word ends the game. One that ends in no standard way, as by giving up, claims no result. */
    private boolean readEnding(String word) {
        RawvfHeader.result(word).ifPresent(claims::result);
        boolean ends = word.equals("nonstandard") || RawvfHeader.result(word).isPresent();
        hasEnding |= ends;
        return ends;
    }

    /** Moves the pointer to an event's place, and returns whether it has one. */
    private boolean move(Matcher event, String line) {
        Matcher pixels = PIXELS.matcher(line);
        if (!pixels.find() || (hasOriginalPixels && !pixels.find())) {
            return false;
        }
        player.moveTo(
                RawvfHeader.millis(event.group(1)), Long.parseLong(pixels.group(1)), Long.parseLong(pixels.group(2)));
        return true;
    }

    /**
     * One converter scales its pixels to 16 a cell but states the original size. The first event whose column and row fit
     * only one of the two sizes tells. Some writers count those from 0.
     */
    private static int trueCellPixels(String text, int stated) {
        for (TextLines lines = new TextLines(text); stated != CLASSIC_CELL_PIXELS && lines.next(); ) {
            Matcher place = CELL_AND_PIXELS.matcher(lines.line());
            if (place.lookingAt()) {
                boolean scaled = fits(place, CLASSIC_CELL_PIXELS, 1);
                if (scaled != (fits(place, stated, 1) || fits(place, stated, 0))) {
                    return scaled ? CLASSIC_CELL_PIXELS : stated;
                }
            }
        }
        return stated;
    }

    private static boolean fits(Matcher place, int size, int origin) {
        return Integer.parseInt(place.group(3)) == Integer.parseInt(place.group(5)) / size + origin
                && Integer.parseInt(place.group(4)) == Integer.parseInt(place.group(6)) / size + origin;
    }

    private void button(String kind) {
        switch (kind) {
            case "lc" -> player.press(Button.LEFT);
            case "rc" -> player.press(Button.RIGHT);
            case "mc" -> player.press(Button.MIDDLE);
            case "lr" -> player.release(Button.LEFT);
            case "rr" -> player.release(Button.RIGHT);
            case "mr" -> player.release(Button.MIDDLE);
            case "sc" -> player.pressLeftWithShift();
            default ->
                throw lines.error(
                        NAME,
                        Words.unknown(kind, "a mouse event", List.of("lc", "lr", "rc", "rr", "mc", "mr", "sc", "mv")));
        }
    }

    private InvalidDataException malformed(String line) {
        return lines.error(
                NAME, Words.quote(line) + " is cut short or is not an event; one looks like 0.45 rc 4 4 (54 54)");
    }
}
