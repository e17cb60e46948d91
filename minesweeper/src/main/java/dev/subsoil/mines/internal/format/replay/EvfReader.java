package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MousePlayer;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Button;
import dev.subsoil.mines.internal.grid.Grid;
import java.nio.charset.StandardCharsets;

/** The binary EVF replay of Meta Minesweeper, versions 0 to 4. */
public final class EvfReader {
    static final String NAME = "EVF";
    static final int NEWEST_VERSION = 4;

    /** Up to this, a file with a sound header is taken for a later version, so that its refusal says so. */
    private static final int LAST_FORESEEN_VERSION = 8;

    static final int WON = 0x80;
    private static final int OFFICIAL = 0x40;
    static final int FAIR = 0x20;
    static final int TRANSCODED = 0x08;
    private static final int LAST_MOUSE_CODE = 12;
    static final int END = 0;
    private static final int V3_END_WITHOUT_CHECKSUM = 255;
    private static final int V3_CHECKSUM_BYTES = 32;
    private static final int V4_WIN = 82;
    private static final int V4_LOSS = 83;
    static final int V4_PAUSE = 255;

    private final ByteReader in;
    private final Claims claims = new Claims("Meta Minesweeper");

    private EvfReader(byte[] bytes) {
        this.in = new ByteReader(bytes, NAME);
        in.skip(1);
    }

    public static MouseGame read(byte[] bytes) {
        EvfReader file = new EvfReader(bytes);
        int version = bytes[0] & 0xFF;
        if (version > NEWEST_VERSION) {
            throw file.in.error("version " + version + " cannot be read; versions 0 to 4 can");
        }
        try {
            return file.read(version);
        } catch (InvalidDataException refusal) {
            if (version != 0) {
                throw refusal;
            }
            return new EvfReader(bytes).read(2); // The writer of version 2 labelled its files 0.
        }
    }

    /** The format has no signature, so this goes by a version, a size with room for its mines, and a mode. */
    public static boolean resembles(byte[] bytes) {
        int size = bytes.length > 0 && bytes[0] < 3 ? 2 : 3; // Version 3 put a byte of settings before the size.
        if (bytes.length < size + 7 || bytes[0] < 0 || bytes[0] > LAST_FORESEEN_VERSION || (bytes[1] & 0x07) != 0) {
            return false;
        }
        ByteReader header = new ByteReader(bytes, NAME);
        header.skip(size);
        int cells = header.u8() * header.u8();
        int mines = header.u16();
        return mines > 0 && mines < cells && header.u8() > 0 && header.u16() < 32;
    }

    private MouseGame read(int version) {
        int summary = in.u8();
        claims.result((summary & WON) != 0);
        if ((summary & OFFICIAL) != 0) {
            claims.result(true);
        }
        claims.vouchedFor = (summary & FAIR) != 0;
        in.skip(version < 3 ? 0 : 1);
        int height = in.u8();
        Grid grid = new Grid(in.u8(), height);
        int mines = in.u16();
        int cellPixels = in.u8();
        if (cellPixels == 0) {
            throw in.error("a cell is 0 pixels wide; it must be 1 or more");
        }
        ModeNumbers.read(in.u16(), in, claims);
        claims.bbbv = in.unsigned(2);
        claims.millis = in.unsigned(version < 4 ? 3 : 4);
        readIdentity(version, summary);
        MousePlayer player = new MousePlayer(readBoard(grid, mines), cellPixels, NAME);
        in.enter("the events");
        int checksumBytes = version < 4 ? readEventsUpToVersion3(player) : readEventsOfVersion4(player);
        in.enter("the checksum");
        in.skip(checksumBytes);
        return player.finish(claims);
    }

    private void readIdentity(int version, int summary) {
        in.enter("the player's details");
        if (version < 4) {
            claims.program(text());
            claims.player(in.takeString(), true);
            in.skipStrings(version < 2 ? 5 : 6);
        } else {
            claims.converted = (summary & TRANSCODED) != 0;
            in.skip(2 + 8 + 8); // The country, and when the game began and ended.
            claims.program(text());
            in.skipStrings(claims.converted ? 1 : 0);
            boolean utf8 = !claims.converted || text().equalsIgnoreCase("utf-8");
            claims.player(in.takeString(), utf8);
            in.skipStrings(2);
            in.skip(in.u16());
        }
    }

    private String text() {
        return new String(in.takeString(), StandardCharsets.UTF_8);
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
    private int readEventsUpToVersion3(MousePlayer player) {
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
        if (code == V4_WIN || code == V4_LOSS) {
            claims.result(code == V4_WIN);
        }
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
            case 8 -> player.flag();
            case 9 -> player.pressBoth();
            case 10 -> player.toggle(Button.LEFT);
            case 11 -> player.toggle(Button.RIGHT);
            case 12 -> player.toggle(Button.MIDDLE);
            default -> player.button(code);
        }
    }
}
