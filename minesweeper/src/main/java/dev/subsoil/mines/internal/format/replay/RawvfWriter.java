package dev.subsoil.mines.internal.format.replay;

import static dev.subsoil.mines.internal.format.mouse.PointerTrack.CLASSIC_CELL_PIXELS;
import static dev.subsoil.mines.internal.format.replay.RawvfHeader.NAME;

import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MouseLog.Event;
import java.math.BigDecimal;
import java.util.List;

/**
 * Writes RAWVF of revision 6. Other readers take a cell for 16 pixels whatever the header says, so places are scaled to
 * that, and the recorder's own pixels follow in a second pair of brackets, which those readers pass over.
 */
public final class RawvfWriter {
    private static final List<String> EVENTS = List.of("mv", "lc", "lr", "rc", "rr", "mc", "mr");

    private final StringBuilder text = new StringBuilder();
    private final MouseGame played;

    private RawvfWriter(MouseGame played) {
        this.played = played;
    }

    public static String write(MouseGame played, String player) {
        RawvfWriter file = new RawvfWriter(played);
        Board end = played.game().end();
        Claims.Stated stated = played.stated();
        file.writeHeader(end, stated, player);
        file.text
                .append("Board:\n")
                .append(end.toLayoutText().replace('.', '0'))
                .append("\nEvents:\n");
        played.log().replay(NAME, file::writeEvent);
        file.text.append(stated.won() ? "won\n" : end.status().isOver() ? "boom\n" : "nonstandard\n");
        FileLimits.requireSize(file.text.length(), NAME);
        return file.text.toString();
    }

    private void writeHeader(Board end, Claims.Stated stated, String player) {
        Claims claims = played.claims();
        line("RawVF_Version", "Rev6");
        line("Program", claims.program());
        line("Converter", Claims.CONVERTER);
        line("Player", player);
        line("Level", level(end));
        line("Width", end.width());
        line("Height", end.height());
        line("Mines", end.mineCount());
        line("Marks", "Off");
        line(
                "Mode",
                switch (claims.mode) {
                    case CLASSIC -> "Classic";
                    case DENSITY -> "Density";
                    case VARIANT -> "Variant";
                    case SEEN_BEFORE -> "UPK";
                    case CHEAT -> "Cheat";
                });
        if (!claims.vouchedFor && end.status() == BoardStatus.WON) {
            line("Fair", "No");
        }
        line("Time", seconds(stated.millis()));
        line("BBBV", stated.bbbv());
        if (isScaled()) {
            line("OriginalSquareSize", played.cellPixels());
        }
    }

    private static String level(Board board) {
        return switch (board.width() + "x" + board.height() + "/" + board.mineCount()) {
            case "8x8/10" -> "Beginner";
            case "16x16/40" -> "Intermediate";
            case "30x16/99" -> "Expert";
            default -> "Custom";
        };
    }

    private void line(String key, Object value) {
        text.append(key).append(": ").append(value).append('\n');
    }

    private void writeEvent(Event event, long millis, long x, long y) {
        int cell = played.cellPixels();
        text.append(seconds(millis)).append(' ').append(EVENTS.get(event.ordinal()));
        text.append(' ').append(x / cell + 1).append(' ').append(y / cell + 1);
        pixels(x * CLASSIC_CELL_PIXELS / cell, y * CLASSIC_CELL_PIXELS / cell);
        if (isScaled()) {
            pixels(x, y);
        }
        text.append('\n');
    }

    private void pixels(long x, long y) {
        text.append(" (").append(x).append(' ').append(y).append(')');
    }

    private boolean isScaled() {
        return played.cellPixels() != CLASSIC_CELL_PIXELS;
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
