package dev.subsoil.mines.internal.format.replay;

import static dev.subsoil.mines.internal.format.mouse.PointerTrack.CLASSIC_CELL_PIXELS;
import static dev.subsoil.mines.internal.format.replay.EvfReader.END;
import static dev.subsoil.mines.internal.format.replay.EvfReader.FAIR;
import static dev.subsoil.mines.internal.format.replay.EvfReader.NAME;
import static dev.subsoil.mines.internal.format.replay.EvfReader.NEWEST_VERSION;
import static dev.subsoil.mines.internal.format.replay.EvfReader.TRANSCODED;
import static dev.subsoil.mines.internal.format.replay.EvfReader.V4_PAUSE;
import static dev.subsoil.mines.internal.format.replay.EvfReader.WON;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MouseLog.Event;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Writes EVF of version 4, marked as transcoded, never as official, and with no checksum. */
public final class EvfWriter {
    private static final int NO_FLAGS = 0x10;
    private static final int SMALLEST_CELL = 5;
    private static final int LARGEST_BYTE = 0xFF;
    private static final int LONGEST_PAUSE = 0xFFFF;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final MouseGame played;
    private final Board end;
    private final int cellPixels;

    private boolean begun;
    private long lastMillis;
    private long lastX;
    private long lastY;

    private EvfWriter(MouseGame played) {
        this.played = played;
        this.end = played.game().end();
        FileLimits.requireSidesInAByte(end, NAME);
        int given = played.cellPixels();
        boolean fits = given >= SMALLEST_CELL
                && given <= LARGEST_BYTE
                && given * Math.max(end.width(), end.height()) <= Short.MAX_VALUE;
        this.cellPixels = fits ? given : CLASSIC_CELL_PIXELS;
    }

    public static byte[] write(MouseGame played, String player, boolean fair) {
        EvfWriter file = new EvfWriter(played);
        file.writeHeader(fair);
        file.writeIdentity(player);
        file.bytes(MineBitmap.write(file.end));
        file.number(2, 0); // Metrics of the recorder's own.
        played.log().replay(NAME, file::writeEvent);
        file.number(1, END);
        file.number(2, 0); // The checksum's length.
        FileLimits.requireSize(file.out.size(), NAME);
        return file.out.toByteArray();
    }

    private void writeHeader(boolean fair) {
        Claims.Stated stated = played.stated();
        boolean noFlags = played.game().tally().effective().right() == 0;
        number(1, NEWEST_VERSION);
        number(1, TRANSCODED | (stated.won() ? WON : 0) | (fair ? FAIR : 0) | (noFlags ? NO_FLAGS : 0));
        number(1, 0); // The settings, as the format's own recorder writes them.
        number(1, end.height());
        number(1, end.width());
        number(2, end.mineCount());
        number(1, cellPixels);
        number(2, ModeNumbers.of(played.claims()));
        number(2, Math.min(stated.bbbv(), 0xFFFF));
        number(4, Math.max(0, Math.min(stated.millis(), Integer.MAX_VALUE)));
    }

    private void writeIdentity(String player) {
        bytes("XX".getBytes(StandardCharsets.US_ASCII)); // No country.
        bytes(new byte[2 * Long.BYTES]); // No date for the start or the end.
        for (String text : new String[] {played.claims().program(), Claims.CONVERTER, "utf-8", player, "", ""}) {
            bytes(text.getBytes(StandardCharsets.UTF_8));
            number(1, 0);
        }
        number(2, 0); // The length of the device's ID.
    }

    private void writeEvent(Event event, long millis, long givenX, long givenY) {
        long wait = begun ? millis - lastMillis : 0;
        while (wait > LARGEST_BYTE) {
            long pause = Math.min(wait, LONGEST_PAUSE);
            number(1, V4_PAUSE);
            number(2, pause);
            wait -= pause;
        }
        long x = scaled(givenX);
        long y = scaled(givenY);
        number(1, event.ordinal() + 1L);
        number(1, wait);
        number(2, x - lastX);
        number(2, y - lastY);
        begun = true;
        lastMillis = millis;
        lastX = x;
        lastY = y;
    }

    private long scaled(long pixels) {
        return pixels * cellPixels / played.cellPixels();
    }

    private void number(int length, long value) {
        for (int place = length - 1; place >= 0; place--) {
            out.write((int) (value >> (Byte.SIZE * place)));
        }
    }

    private void bytes(byte[] bytes) {
        out.write(bytes, 0, bytes.length);
    }
}
