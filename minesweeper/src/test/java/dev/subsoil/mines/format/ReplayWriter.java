package dev.subsoil.mines.format;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Writes one game in each binary format, so that the readers can be tested without anyone's files. */
final class ReplayWriter {
    /** Its 3BV is 3: the opening, and the two corners that it leaves covered. */
    static final Board BOARD = Board.parse("""
            .*......
            **......
            ........
            ........
            ........
            ........
            ........
            *******.""");

    static final int LEFT = 1;
    static final int RIGHT = 2;
    static final int MIDDLE = 4;
    static final int MILLIS = 1250;
    static final String NAME = "Zo\u00eb";

    /** The pointer, in pixels of a 16-pixel cell, and the buttons that are down. */
    record Sample(int millis, int x, int y, int buttons) {}

    /**
     * Opens the middle; flags the mine at (6,7); wastes a left click and a middle one; chords at (7,6) with both buttons,
     * which opens (7,7); and opens the corner (0,0). The path is 48 + 5 + 5 + 16 + 16 + 80 + 32 + 64 pixels, and
     * leaves out a place off the board.
     */
    static final List<Sample> GAME = List.of(
            new Sample(0, 104, 72, LEFT),
            new Sample(0, 104, 72, 0),
            new Sample(200, 104, 120, RIGHT),
            new Sample(250, 104, 120, 0),
            new Sample(260, 100, 123, 0),
            new Sample(270, 104, 120, 0),
            new Sample(400, 104, 104, LEFT),
            new Sample(450, 104, 104, 0),
            new Sample(500, 104, 104, MIDDLE),
            new Sample(550, 104, 104, 0),
            new Sample(600, 120, 104, RIGHT),
            new Sample(650, 120, 104, LEFT | RIGHT),
            new Sample(700, 120, 104, LEFT),
            new Sample(750, 120, 104, 0),
            new Sample(800, 128, 128, 0),
            new Sample(900, 72, 40, 0),
            new Sample(1000, 72, 8, 0),
            new Sample(1200, 8, 8, LEFT),
            new Sample(MILLIS, 8, 8, 0));

    /** The digits that Clone's formula gives for the key 4660, worked out with another language's library. */
    private static final String DIGITS_OF_KEY_4660 = "621866936824313229782338187903361947255798085776";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private ReplayWriter() {}

    /** A sample as an event, with the code that EVF and RMV give it. */
    private record Event(int code, Sample at) {}

    private static List<Event> events() {
        List<Event> events = new ArrayList<>();
        int before = 0;
        for (Sample sample : GAME) {
            int changed = sample.buttons() ^ before;
            int press = changed == LEFT ? 2 : changed == RIGHT ? 4 : 6;
            events.add(new Event(changed == 0 ? 1 : sample.buttons() > before ? press : press + 1, sample));
            before = sample.buttons();
        }
        return events;
    }

    static byte[] avf(boolean custom, String score) {
        ReplayWriter file = new ReplayWriter().bytes(52, 9, 200, 7, 31, custom ? 6 : 3);
        if (custom) {
            file.bytes(7, 7).number(2, 10);
        }
        BOARD.mines().forEach(mine -> file.bytes(mine.y() + 1, mine.x() + 1));
        file.text("\7[9[0").bytes(127, 8).text("[" + (custom ? "3|W8H8M10" : "0") + "|1.2.2020.10:00:00:0000|HS|");
        file.text(score + "]").bytes(12, 12, 4, 12, 3);
        int[] kinds = {0, 1, 3, 5, 9, 17, 33, 65};
        for (Event event : events()) {
            Sample at = event.at();
            file.bytes(kinds[event.code()], 0, at.millis() / 1000 + 1, at.x(), at.millis() % 1000 / 10, 0, 0, at.y());
        }
        file.bytes(1, 0, 0, 0, 0, 0, 0, 0).text("0123cs=abcdefg\rijklmnop\rRealTime: 1.25\rSkin: 1\r");
        return file.text(NAME + "\rMinesweeper Arbiter 0.52.3").done();
    }

    /** Version 2 has cells of 32 pixels here, and short moves where they fit. */
    static byte[] rmv(int version, int mode, int ending, List<Cell> earlyFlags) {
        boolean first = version == 1;
        ReplayWriter flags = new ReplayWriter().number(earlyFlags.isEmpty() ? 0 : 2, earlyFlags.size());
        earlyFlags.forEach(cell -> flags.bytes(cell.x(), cell.y()));
        byte[] name = NAME.getBytes(first ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
        List<byte[]> sections = new ArrayList<>(List.of(
                new ReplayWriter().text("A recorder").done(),
                new ReplayWriter().number(2, 1).bytes(name.length).raw(name).done(),
                new ReplayWriter().number(4, 0).board(0).done(),
                flags.done(),
                (first ? new ReplayWriter().bytes(0, 0, mode, 0) : new ReplayWriter().bytes(0, 0, mode, 0, 3, 0, 32))
                        .done()));
        sections.add(first ? 0 : 5, first ? "\nLEVEL:Beginner#3BV:3#\n".getBytes(StandardCharsets.UTF_8) : new byte[2]);
        byte[] events =
                rmvEvents(first).bytes(ending).number(3, MILLIS).number(5, 0).done();
        ReplayWriter file = new ReplayWriter().text("*rmv").number(2, version).number(first ? 4 : 6, 0);
        sections.forEach(section -> file.number(2, section.length));
        file.number(4, events.length).number(2, 3);
        sections.forEach(file::raw);
        return file.raw(events).bytes(1, 2, 3).done();
    }

    private static ReplayWriter rmvEvents(boolean first) {
        ReplayWriter events = new ReplayWriter().number(first ? 5 : 0, 0);
        Sample before = GAME.get(0);
        for (Event event : events().subList(1, GAME.size())) {
            Sample at = event.at();
            int right = 2 * (at.x() - before.x());
            int down = 2 * (at.y() - before.y());
            if (!first && event.code() == 1 && right >= -8 && right < 8 && down >= -8 && down < 8) {
                events.bytes(28, at.millis() - before.millis(), right << 4 | (down & 15));
            } else {
                events.bytes(event.code()).number(3, at.millis()).bytes(0);
                events.number(2, first ? at.x() + 12 : 2 * at.x()).number(2, first ? at.y() + 56 : 2 * at.y());
            }
            events.bytes(9, 0, 0);
            before = at;
        }
        return events;
    }

    /** The first release comes 30 ms after the first press, from which Clone times the game. */
    static byte[] mvf(char year, int mode) {
        boolean from2006 = year == '6' || year == '7';
        ReplayWriter file = year == 0
                ? new ReplayWriter().number(7, 0)
                : new ReplayWriter().text("\21Minesweeper Clone\t2004-200" + year + " ".repeat(from2006 ? 43 : 46));
        file.bytes(5, 1).number(2, 2013).bytes(11, 55, 13, 1, mode);
        if (from2006) {
            file.number(3, MILLIS + 30);
        } else {
            file.number(2, 1).bytes(28).number(2, 3).number(2, 3).number(6, 0);
        }
        file.bytes(0).board(1).bytes(NAME.length()).text(NAME).number(2, 4660).number(3, GAME.size());
        for (int i = 0; i < GAME.size(); i++) {
            Sample at = GAME.get(i);
            long millis = i == 0 ? 0 : at.millis() + 30;
            int buttons = ((at.buttons() & LEFT) << 2) | (at.buttons() >> 1);
            file.shuffled(
                    from2006 ? 48 : 40,
                    from2006
                            ? buttons | (at.y() + 32L) << 3 | (at.x() + 32L) << 14 | millis << 25
                            : buttons
                                    | (long) at.y() << 3
                                    | (long) at.x() << 12
                                    | (millis % 1000 / 10) << 21
                                    | (millis / 1000) << 28);
        }
        return file.raw(new byte[32]).done();
    }

    private void shuffled(int bits, long plain) {
        List<Integer> order = IntStream.range(0, bits)
                .boxed()
                .sorted(Comparator.comparing(DIGITS_OF_KEY_4660::charAt))
                .toList();
        long stored = 0;
        for (int i = 0; i < bits; i++) {
            stored |= ((plain >> i) & 1) << order.get(i);
        }
        for (int shift = 0; shift < bits; shift += 8) {
            bytes((int) (stored >> shift));
        }
    }

    /** Leaves out the last release, as the early releases do. The tail is what follows the time. */
    static byte[] earlyMvf(String tail) {
        ReplayWriter file = new ReplayWriter().board(0).bytes(0, 0);
        for (Sample at : GAME.subList(0, GAME.size() - 1)) {
            file.earlySample(at.millis(), at);
        }
        file.earlySample(MILLIS, GAME.get(GAME.size() - 2));
        return file.bytes(0, 0, 1, 0, 0, 0, 0, 0, 9, 9)
                .number(2, 1)
                .bytes(25)
                .text(tail)
                .done();
    }

    private void earlySample(int millis, Sample at) {
        int buttons = (at.buttons() & LEFT) | (at.buttons() & RIGHT) << 1 | (at.buttons() & MIDDLE) >> 1;
        bytes(millis / 1000, millis % 1000 / 10, buttons)
                .number(2, at.x())
                .number(2, at.y())
                .bytes(0);
    }

    /** Writes a version up to 3, under a label that may be another. */
    static byte[] evf(int version, int label, int summary, int mode) {
        ReplayWriter file = new ReplayWriter().bytes(label, summary).number(version == 3 ? 1 : 0, 0);
        file.bytes(8, 8).number(2, 10).bytes(16).number(2, mode).number(2, 3).number(3, MILLIS);
        file.text("program\0").raw(NAME.getBytes(StandardCharsets.UTF_8)).text("\0\0\0" + "1\0" + "2\0" + "XX\0");
        file.text(version < 2 ? "" : "device\0").raw(MineBitmap.write(BOARD));
        for (Event event : events()) {
            Sample at = event.at();
            file.bytes(event.code()).number(3, at.millis()).number(2, at.x()).number(2, at.y());
        }
        return file.bytes(255).done();
    }

    private ReplayWriter board(int origin) {
        bytes(8, 8).number(2, 10);
        BOARD.mines().forEach(mine -> bytes(mine.x() + origin, mine.y() + origin));
        return this;
    }

    private ReplayWriter bytes(int... values) {
        IntStream.of(values).forEach(out::write);
        return this;
    }

    private ReplayWriter number(int length, long value) {
        for (int i = length - 1; i >= 0; i--) {
            out.write((int) (value >> (8 * i)));
        }
        return this;
    }

    private ReplayWriter text(String text) {
        return raw(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private ReplayWriter raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    private byte[] done() {
        return out.toByteArray();
    }
}
