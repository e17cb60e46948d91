package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.bytes.MineList;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MousePlayer;
import dev.subsoil.mines.internal.format.mouse.PointerTrack;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The binary RMV replay of Viennasweeper, versions 1 and 2. Its header gives the length of each section. */
public final class RmvReader {
    private static final String NAME = "RMV";
    private static final int SIGNATURE = '*' << 24 | 'r' << 16 | 'm' << 8 | 'v';
    private static final Pattern BBBV = Pattern.compile("(?:^|[#\n])3BV:([1-9]\\d{0,8})#");

    /** Version 1 measures the pointer from the corner of the window, which is this far from the board's. */
    private static final int V1_BOARD_LEFT = 12;

    private static final int V1_BOARD_TOP = 56;

    private static final int V1_PADDING = 0;
    private static final int LAST_MOUSE_CODE = 7;
    private static final int LOST = 15;
    private static final int WON = 16;
    private static final int GIVEN_UP = 17;
    private static final int V2_SHORT_MOVE = 28;

    private final ByteReader in;
    private final Claims claims = new Claims("Viennasweeper");
    private boolean version1;
    private int cellPixels = PointerTrack.CLASSIC_CELL_PIXELS;

    private RmvReader(byte[] bytes) {
        this.in = new ByteReader(bytes, NAME);
    }

    public static MouseGame read(byte[] bytes) {
        return new RmvReader(bytes).read();
    }

    public static boolean resembles(byte[] bytes) {
        return bytes.length >= 4 && new ByteReader(bytes, NAME).unsigned(4) == SIGNATURE;
    }

    private MouseGame read() {
        readVersion();
        in.skip(version1 ? 4 : 2 + 4); // The program, and a file size that version 2 gets wrong.
        int resultBytes = version1 ? in.u16() : 0;
        int programBytes = in.u16();
        int playerBytes = in.u16();
        int boardBytes = in.u16();
        int flagBytes = in.u16();
        int settingBytes = in.u16();
        int extensionBytes = version1 ? 0 : in.u16();
        long eventBytes = in.unsigned(4);
        int checksumBytes = in.u16();

        readResult(in.section("the result", resultBytes));
        in.section("the program's name", programBytes);
        ByteReader names = in.section("the player's details", playerBytes);
        ByteReader layout = in.section("the board", boardBytes);
        ByteReader flags = in.section("the early flags", flagBytes);
        ByteReader settings = in.section("the settings", settingBytes);
        in.section("the extensions", extensionBytes);
        ByteReader events = in.section("the events", eventBytes);
        in.section("the checksum", checksumBytes);

        layout.skip(4); // When the board was laid.
        Board board = MineList.COLUMN_FIRST_FROM_0.readWithSize(layout).withQuestionMarks(settings.u8() != 0);
        boolean utf8 = readSettings(settings);
        if (names.remaining() > 0 && names.u16() > 0) {
            readName(names, utf8);
        }
        MousePlayer player = new MousePlayer(board, cellPixels, NAME);
        readEarlyFlags(flags, player);
        readEvents(events, player);
        return player.finish(claims);
    }

    private void readName(ByteReader names, boolean utf8) {
        byte[] name = names.take(names.u8());
        try {
            if (utf8) {
                StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(name));
            }
        } catch (CharacterCodingException malformed) {
            throw names.error("the player's name is not the UTF-8 that the format requires, so the file is damaged");
        }
        claims.player(name, utf8);
    }

    private void readVersion() {
        if (in.unsigned(4) != SIGNATURE) {
            throw in.error("the file does not start with *rmv");
        }
        int version = in.u16();
        if (version != 1 && version != 2) {
            throw in.error("version " + version + " cannot be read; versions 1 and 2 can");
        }
        version1 = version == 1;
    }

    /** Old releases state no 3BV, and a lost game states 0. */
    private void readResult(ByteReader result) {
        Matcher bbbv = BBBV.matcher(new String(result.take(result.remaining()), StandardCharsets.ISO_8859_1));
        if (bbbv.find()) {
            claims.bbbv = Long.valueOf(bbbv.group(1));
        }
    }

    /** Reads what follows the question marks, and returns whether the file's texts are UTF-8. */
    private boolean readSettings(ByteReader settings) {
        settings.skip(1); // Whether flags were used.
        ModeNumbers.read(settings.u8(), settings, claims);
        settings.skip(1); // The level, which the board's size already tells.
        if (version1) {
            return settings.remaining() > 0 && settings.u8() != 0;
        }
        long bbbv = settings.u8() | settings.u8() << 8;
        claims.bbbv = bbbv == 0 ? null : bbbv;
        cellPixels = settings.u8();
        if (cellPixels == 0) {
            throw settings.error("a cell is 0 pixels wide; it must be 1 or more");
        }
        return true;
    }

    private void readEarlyFlags(ByteReader flags, MousePlayer player) {
        for (int left = flags.remaining() == 0 ? 0 : flags.u16(); left > 0; left--) {
            player.moveTo(0, (long) flags.u8() * cellPixels, (long) flags.u8() * cellPixels);
            player.flag();
        }
    }

    private void readEvents(ByteReader events, MousePlayer player) {
        long millis = 0;
        long x = 0;
        long y = 0;
        int code = events.u8();
        for (; code < LOST || code > GIVEN_UP; code = events.u8()) {
            if (code >= 1 && code <= LAST_MOUSE_CODE) {
                millis = events.unsigned(3);
                events.skip(1);
                x = (long) events.i16() - (version1 ? V1_BOARD_LEFT : 0);
                y = (long) events.i16() - (version1 ? V1_BOARD_TOP : 0);
                player.moveTo(millis, x, y);
                player.button(code);
            } else if (code == V2_SHORT_MOVE && !version1) {
                millis += events.u8();
                int steps = events.u8(); // Four signed bits each.
                x += steps << 24 >> 28;
                y += steps << 28 >> 28;
                player.moveTo(millis, x, y);
            } else {
                skipOtherEvent(code, events);
            }
        }
        claims.result(code == WON);
        claims.millis = events.unsigned(3);
    }

    private void skipOtherEvent(int code, ByteReader events) {
        boolean cellChange = code > LAST_MOUSE_CODE + 1 && code < V2_SHORT_MOVE;
        if (!cellChange && !(code == V1_PADDING && version1)) {
            throw events.error(code + " is not the code of an event, so the file is damaged");
        }
        events.skip(cellChange ? 2 : 4);
    }
}
