package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.bytes.MineList;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MousePlayer;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Button;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Habit;
import dev.subsoil.mines.internal.format.mouse.PointerTrack;
import dev.subsoil.mines.internal.grid.Grid;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The binary AVF replay of Minesweeper Arbiter. Filler lies between its parts, so each has to be searched for. */
public final class AvfReader {
    private static final String NAME = "AVF";
    private static final int LEVEL_AT = 5;
    private static final int BEGINNER = 3;
    private static final int INTERMEDIATE = 4;
    private static final int EXPERT = 5;
    private static final int CUSTOM = 6;
    private static final int MARKS_ON = 17;
    private static final int MARKS_OFF = 127;
    private static final int EVENT_BYTES = 8;
    private static final int LONGEST_TEXT = 1000;
    private static final int LAST_VERSION_TO_OPEN_AFTER_A_CHORD = 44;

    /** The end of the text block: the 3BV, and the seconds plus one. */
    private static final Pattern SCORE = Pattern.compile("B(\\d{1,9})T(\\d{1,9})[.,](\\d\\d)$");

    /** The last two lines of the file: the player's name, and the program's. */
    private static final Pattern SIGNATURE = Pattern.compile("\r([^\r]*)\r[^\r]*sweeper[^\r]*\r?\\z");

    private record Level(Grid grid, int mines) {}

    private final byte[] bytes;
    private final ByteReader in;
    private final Claims claims = new Claims("Minesweeper Arbiter");

    private AvfReader(byte[] bytes) {
        this.bytes = bytes;
        this.in = new ByteReader(bytes, NAME);
    }

    public static MouseGame read(byte[] bytes) {
        return new AvfReader(bytes).read();
    }

    /** The format has no signature, so this goes by a level, mines that fit it, and the start of the text block. */
    public static boolean resembles(byte[] bytes) {
        if (bytes.length < 10 || bytes[LEVEL_AT] < BEGINNER || bytes[LEVEL_AT] > CUSTOM) {
            return false;
        }
        AvfReader file = new AvfReader(bytes);
        Level level = file.readLevel();
        int list = file.in.position();
        return MineList.ROW_FIRST_FROM_1.fits(bytes, list, level.grid(), level.mines())
                && file.findTextBlock(list + 2 * level.mines()) < bytes.length;
    }

    private MouseGame read() {
        Level level = readLevel();
        Board board = MineList.ROW_FIRST_FROM_1.read(
                in, level.grid().width(), level.grid().height(), level.mines());
        in.enter("the text block");
        MousePlayer player =
                new MousePlayer(board.withQuestionMarks(readMarks()), PointerTrack.CLASSIC_CELL_PIXELS, NAME);
        if (bytes[0] > 0 && bytes[0] <= LAST_VERSION_TO_OPEN_AFTER_A_CHORD) {
            player.adopt(Habit.LEFT_OPENS_AFTER_FAILED_CHORD);
        }
        readScore();
        in.enter("the events");
        readEvents(player);
        readName();
        return player.finish(claims);
    }

    private Level readLevel() {
        in.skip(LEVEL_AT);
        int level = in.u8();
        return switch (level) {
            case BEGINNER -> new Level(new Grid(8, 8), 10);
            case INTERMEDIATE -> new Level(new Grid(16, 16), 40);
            case EXPERT -> new Level(new Grid(30, 16), 99);
            case CUSTOM -> new Level(new Grid(in.u8() + 1, in.u8() + 1), in.u16());
            default -> throw in.error(level + " is not a level; it must be 3 to 6");
        };
    }

    /** Returns where the block starts, or the file's length. The filler can hold a bracket, so it takes three bytes. */
    private int findTextBlock(int from) {
        for (int at = from + 2; at + 2 < bytes.length; at++) {
            if (bytes[at] == '[' && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' && bytes[at + 2] == '|') {
                return at;
            }
        }
        return bytes.length;
    }

    private boolean readMarks() {
        int block = findTextBlock(in.position());
        if (block == bytes.length) {
            throw in.cutShort();
        }
        in.skip(block - 2L - in.position());
        int marks = in.u8();
        if (marks != MARKS_ON && marks != MARKS_OFF) {
            throw in.error("the setting of question marks is " + marks + "; it must be 17 or 127");
        }
        in.skip(2);
        return marks == MARKS_ON;
    }

    private void readScore() {
        int start = in.position();
        while (in.u8() != ']') {
            if (in.position() - start > LONGEST_TEXT) {
                throw in.error("the text has no closing bracket");
            }
        }
        String text = new String(bytes, start, in.position() - start - 1, StandardCharsets.ISO_8859_1);
        Matcher score = SCORE.matcher(text);
        if (!score.find()) {
            throw in.error(Words.quote(text.substring(text.lastIndexOf('|') + 1))
                    + " is not a 3BV and a time; they look like B28T4.07");
        }
        claims.bbbv = Long.valueOf(score.group(1));
        claims.millis = millis(Long.parseLong(score.group(2)), Integer.parseInt(score.group(3)));
    }

    private static long millis(long secondsPlusOne, int hundredths) {
        return 1000 * (secondsPlusOne - 1) + 10L * hundredths;
    }

    private void readEvents(MousePlayer player) {
        // The first event is in the first second, and less than 512 pixels across.
        while (in.remaining() > 2 && (byteAt(in.position() + 2) != 1 || byteAt(in.position() + 1) > 1)) {
            in.skip(1);
        }
        while (true) {
            int at = in.position();
            in.skip(EVENT_BYTES);
            int seconds = byteAt(at + 6) << 8 | byteAt(at + 2);
            if (seconds == 0) {
                return;
            }
            player.moveTo(
                    millis(seconds, byteAt(at + 4)),
                    byteAt(at + 1) << 8 | byteAt(at + 3),
                    byteAt(at + 5) << 8 | byteAt(at + 7));
            button(byteAt(at), player);
        }
    }

    private int byteAt(int offset) {
        return bytes[offset] & 0xFF;
    }

    private void button(int kind, MousePlayer player) {
        switch (kind) {
            case 1 -> {} // The pointer only moved.
            case 3 -> player.press(Button.LEFT);
            case 9 -> player.press(Button.RIGHT);
            case 33 -> player.press(Button.MIDDLE);
            case 11 -> player.pressLeftWithShift();
            case 5, 21 -> player.release(Button.LEFT);
            case 17, 145 -> player.release(Button.RIGHT);
            case 65, 193 -> player.release(Button.MIDDLE);
            default -> throw in.error(kind + " is not the code of an event, so the file is damaged");
        }
    }

    /** The checksum before these lines can hold a line end too, so they are counted from the end. */
    private void readName() {
        int length = Math.min(in.remaining(), LONGEST_TEXT);
        Matcher signature =
                SIGNATURE.matcher(new String(bytes, bytes.length - length, length, StandardCharsets.ISO_8859_1));
        if (signature.find()) {
            claims.player(signature.group(1).getBytes(StandardCharsets.ISO_8859_1), false);
        }
    }
}
