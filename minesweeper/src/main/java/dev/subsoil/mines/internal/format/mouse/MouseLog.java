package dev.subsoil.mines.internal.format.mouse;

import dev.subsoil.core.InvalidDataException;
import java.util.Arrays;

/**
 * A game's mouse events, kept for writing it in another format. Each click is noted twice: as the buttons that made it,
 * and as what it did. The buttons are written where every reader takes them alike. Otherwise each click is spelt out
 * afresh, so that no recorder's habit and no question mark has to be carried over.
 */
public final class MouseLog {
    /** What both written formats know, in the order of EVF's codes. */
    public enum Event {
        MOVE,
        LEFT_DOWN,
        LEFT_UP,
        RIGHT_DOWN,
        RIGHT_UP,
        MIDDLE_DOWN,
        MIDDLE_UP
    }

    /** What a click did. An idle one is a right click on a covered cell that neither set nor took a flag. */
    enum Click {
        LEFT,
        RIGHT,
        CHORD,
        IDLE
    }

    /** Takes an event at a time on the timer, which is negative before the start, and at a place in pixels. */
    public interface Sink {
        void accept(Event event, long millis, long x, long y);
    }

    /** Bounds memory. A RAWVF file of so many is near the limit for a file. */
    private static final int MOST_ENTRIES = 1 << 20;

    private static final long LONGEST_WAIT_BEFORE_START = 3_600_000;
    private static final Event[] EVENTS = Event.values();
    private static final Click[] CLICKS = Click.values();
    private static final int OFF_BOARD = -1;

    private final long widthPixels;
    private final long heightPixels;

    private long[] times = new long[256];
    private long[] places = new long[times.length];

    /** An event's ordinal, or a click's after those of the events. */
    private byte[] kinds = new byte[times.length];

    private int count;
    private boolean overflowed;
    private boolean buttonsArePlain = true;
    private long startedAt;

    MouseLog(long widthPixels, long heightPixels) {
        this.widthPixels = widthPixels;
        this.heightPixels = heightPixels;
    }

    void add(Event event, long millis, long x, long y) {
        append(event.ordinal(), millis, x, y);
    }

    /** The game's own time for a click prevails over earlier events whose clock ran ahead. */
    void add(Click click, long millis, long x, long y) {
        append(EVENTS.length + click.ordinal(), millis, x, y);
        for (int entry = count - 1; entry >= 0 && times[entry] > millis; entry--) {
            times[entry] = millis;
        }
    }

    private void append(int kind, long millis, long x, long y) {
        boolean onBoard = x >= 0 && y >= 0 && x < widthPixels && y < heightPixels;
        long place = onBoard ? y << Integer.SIZE | x : OFF_BOARD;
        long time = count == 0 ? millis : Math.max(millis, times[count - 1]);
        if (count > 0 && kinds[count - 1] == 0 && times[count - 1] == time && places[count - 1] == place) {
            count--; // The move that brought the pointer here says nothing more.
        } else if (count == MOST_ENTRIES) {
            overflowed = true;
            return;
        } else if (count == times.length) {
            times = Arrays.copyOf(times, 2 * count);
            places = Arrays.copyOf(places, 2 * count);
            kinds = Arrays.copyOf(kinds, 2 * count);
        }
        times[count] = time;
        places[count] = place;
        kinds[count++] = (byte) kind;
    }

    void startTimerAt(long millis) {
        startedAt = millis;
    }

    /** Notes that the buttons alone would mislead a reader. */
    void spellOutClicks() {
        buttonsArePlain = false;
    }

    /** Hands over the events in order of time. Any place off the board is the board's bottom right corner. */
    public void replay(String format, Sink sink) {
        if (overflowed) {
            throw new InvalidDataException(format, "the game is over the limit of 1,000,000 mouse events for writing");
        }
        for (int entry = 0; entry < count; entry++) {
            long millis = Math.max(times[entry] - startedAt, -LONGEST_WAIT_BEFORE_START);
            long x = places[entry] == OFF_BOARD ? widthPixels : places[entry] & 0xFFFF_FFFFL;
            long y = places[entry] == OFF_BOARD ? heightPixels : places[entry] >>> Integer.SIZE;
            if (kinds[entry] < EVENTS.length) {
                sink.accept(buttonsArePlain ? EVENTS[kinds[entry]] : Event.MOVE, millis, x, y);
            } else if (!buttonsArePlain) {
                Click click = CLICKS[kinds[entry] - EVENTS.length];
                for (Event event : buttonsOf(click)) {
                    boolean idle = click == Click.IDLE;
                    sink.accept(event, millis, idle ? widthPixels : x, idle ? heightPixels : y);
                }
            }
        }
    }

    private static Event[] buttonsOf(Click click) {
        return switch (click) {
            case LEFT -> new Event[] {Event.LEFT_DOWN, Event.LEFT_UP};
            case RIGHT, IDLE -> new Event[] {Event.RIGHT_DOWN, Event.RIGHT_UP};
            case CHORD -> new Event[] {Event.LEFT_DOWN, Event.RIGHT_DOWN, Event.RIGHT_UP, Event.LEFT_UP};
        };
    }
}
