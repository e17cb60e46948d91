package dev.subsoil.mines.format;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.format.MousePlayer.Button;
import dev.subsoil.mines.internal.grid.Grid;

/** The binary EVF replay of Meta Minesweeper, versions 3 and 4. */
public final class Evf {
    private static final String NAME = "EVF";
    private static final int WON = 0x80;
    private static final int TRANSCODED = 0x08;
    private static final int QUESTION_MARKS_OFF = 0x80;
    private static final int FIRST_RECURSIVE_MODE = 11;
    private static final int LAST_MOUSE_CODE = 12;
    private static final int END = 0;
    private static final int V3_END_WITHOUT_CHECKSUM = 255;
    private static final int V3_CHECKSUM_BYTES = 32;
    private static final int V4_PAUSE = 255;

    private final ByteReader in;

    private Evf(byte[] bytes) {
        this.in = new ByteReader(bytes, NAME);
    }

    /**
     * Reads a replay and plays it out. Its checksum is not checked, since only the recorder can compute it.
     *
     * @throws dev.subsoil.core.InvalidDataException if it is malformed or cut short, of another version, or played under recursive rules
     */
    public static MouseReplay read(byte[] bytes) {
        return new Evf(bytes).read();
    }

    /** A low first byte is a version, even one that cannot be read. */
    static boolean resembles(byte[] bytes) {
        return bytes.length > 3 && bytes[0] >= 1 && bytes[0] <= 8;
    }

    private MouseReplay read() {
        int version = in.u8();
        if (version != 3 && version != 4) {
            throw in.error("version " + version + " cannot be read; versions 3 and 4 can");
        }
        int summary = in.u8();
        int settings = in.u8();
        int height = in.u8();
        Grid grid = Grid.checked(in.u8(), height);
        int mines = in.u16();
        int cellPixels = in.u8();
        if (cellPixels == 0) {
            throw in.error("a cell is 0 pixels wide; it must be 1 or more");
        }
        int mode = in.u16();
        if (mode >= FIRST_RECURSIVE_MODE) {
            throw in.error("mode " + mode + " has other rules than ours; modes 0 to 10 can be played");
        }
        long bbbv = in.u16();
        Claims claims = new Claims((summary & WON) != 0, in.unsigned(version == 3 ? 3 : 4), bbbv);
        skipIdentity(version, summary);
        Board board = readBoard(grid, mines).withQuestionMarks((settings & QUESTION_MARKS_OFF) == 0);
        MousePlayer player = new MousePlayer(board, cellPixels, NAME);
        in.enter("the events");
        int checksumBytes = version == 3 ? readEventsOfVersion3(player) : readEventsOfVersion4(player);
        in.enter("the checksum");
        in.skip(checksumBytes);
        return player.finish(claims);
    }

    private void skipIdentity(int version, int summary) {
        in.enter("the player's details");
        if (version == 3) {
            in.skipStrings(8);
        } else {
            in.skip(2 + 8 + 8); // The country, and when the game began and ended.
            in.skipStrings((summary & TRANSCODED) == 0 ? 4 : 6);
            in.skip(in.u16());
        }
    }

    private Board readBoard(Grid grid, int mines) {
        in.enter("the layout");
        Board board = MineBitmap.read(grid, in.take(MineBitmap.length(grid)));
        if (board.mineCount() != mines) {
            throw in.error("the header gives " + mines + " mines, but the board has " + board.mineCount());
        }
        return board;
    }

    /** Returns the length of the checksum that follows. */
    private int readEventsOfVersion3(MousePlayer player) {
        for (int code = in.u8(); code != V3_END_WITHOUT_CHECKSUM; code = in.u8()) {
            if (code == END) {
                return V3_CHECKSUM_BYTES;
            }
            requireKnown(code <= LAST_MOUSE_CODE, code);
            player.moveTo(in.unsigned(3), in.u16(), in.u16());
            button(code, player);
        }
        return 0;
    }

    /** Returns the length of the checksum that follows. Times and places are steps from the event before. */
    private int readEventsOfVersion4(MousePlayer player) {
        in.skipStrings(in.u16()); // The names of the recorder's own metrics.
        long millis = 0;
        long x = 0;
        long y = 0;
        for (int code = in.u8(); code != END; code = in.u8()) {
            if (code <= LAST_MOUSE_CODE) {
                millis += in.u8();
                x += in.i16();
                y += in.i16();
                player.moveTo(millis, x, y);
                button(code, player);
            } else {
                millis += code == V4_PAUSE ? in.u16() : skipOtherEvent(code);
            }
        }
        return in.u16();
    }

    /** Returns the event's time step. */
    private int skipOtherEvent(int code) {
        boolean gameState = (code >= 81 && code <= 83) || code == 99;
        boolean cellChange = code >= 100 && code <= 121;
        boolean numberMetric = code == 200;
        boolean textMetric = code == 201;
        requireKnown(gameState || cellChange || numberMetric || textMetric, code);
        int step = in.u8();
        in.skip(gameState ? 0 : numberMetric ? 2 + 8 : 2);
        in.skipStrings(textMetric ? 1 : 0);
        return step;
    }

    private void requireKnown(boolean known, int code) {
        if (!known) {
            throw in.error(code + " is not the code of an event, so the file is damaged");
        }
    }

    private static void button(int code, MousePlayer player) {
        switch (code) {
            case 2 -> player.press(Button.LEFT);
            case 3 -> player.release(Button.LEFT);
            case 4 -> player.press(Button.RIGHT);
            case 5 -> player.release(Button.RIGHT);
            case 6 -> player.press(Button.MIDDLE);
            case 7 -> player.release(Button.MIDDLE);
            case 8 -> player.flag();
            case 9 -> player.pressBoth();
            case 10 -> player.toggle(Button.LEFT);
            case 11 -> player.toggle(Button.RIGHT);
            case 12 -> player.toggle(Button.MIDDLE);
            default -> {} // The pointer only moved.
        }
    }
}
