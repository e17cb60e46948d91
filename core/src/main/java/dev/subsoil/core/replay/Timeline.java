package dev.subsoil.core.replay;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.Steps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The recent past of a game: the input of each step, its events where they are known, and enough states to reach any
 * step quickly. A step is named by the game's step count before it. The stored games are used again and again, so
 * following a game and going back make no garbage.
 */
final class Timeline<I, E, S> implements StepListener<I> {
    /** Going back replays fewer steps than this, and only one state in this many is stored. */
    private static final int SEGMENT_STEPS = 16;

    private final Simulation<I, E, S> game;
    private final int capacity;

    /** Oldest first. The last holds the step that comes next. */
    private final List<Segment> segments = new ArrayList<>();

    private final List<Segment> spare = new ArrayList<>();

    /** Stands where the last rollback began, which is seldom more than a step before the next one. */
    private Simulation<I, E, S> cursor;

    /** Runs ahead of the cursor to learn the events of old steps. */
    private Simulation<I, E, S> scout;

    private boolean cursorIsInThePast;
    private long oldest;
    private long end;

    Timeline(Simulation<I, E, S> game, int capacity) {
        this.game = game;
        this.capacity = capacity;
        this.cursor = game.copy();
        this.scout = game.copy();
        beginAgain();
    }

    int size() {
        return (int) (end - oldest);
    }

    int capacity() {
        return capacity;
    }

    I inputOf(long step) {
        Segment segment = segmentOf(step);
        return segment.inputs.get(segment.indexOf(step));
    }

    /** Adds the events of the steps from one on to a list. Those that went to the host unseen are played again. */
    void addEventsSince(long from, List<E> into) {
        boolean scouting = false;
        for (long step = from; step < end; step++) {
            Segment segment = segmentOf(step);
            List<E> events = segment.events.get(segment.indexOf(step));
            if (events == null) {
                if (!scouting) {
                    scout.rewindTo(stateAt(from));
                    scouting = true;
                }
                playUpTo(step, scout);
                Steps.playThrough(scout, inputOf(step));
                events = scout.drain();
            }
            if (!events.isEmpty()) {
                into.addAll(events);
            }
        }
    }

    /** Notes the events of the step that was just played. */
    void remember(List<E> events) {
        Segment segment = segmentOf(end - 1);
        segment.events.set(segment.indexOf(end - 1), events);
    }

    /** Returns a game at a step count. It is only to be read, and only until the next call. */
    Simulation<I, E, S> stateAt(long step) {
        Segment segment = segmentOf(step);
        if (step == segment.first()) {
            return segment.start;
        }
        if (!cursorIsInThePast || cursor.stepCount() > step || cursor.stepCount() < segment.first()) {
            cursor.rewindTo(segment.start);
            cursorIsInThePast = true;
        }
        playUpTo(step, cursor);
        return cursor;
    }

    void clear() {
        segments.clear();
        spare.clear();
        oldest = end;
    }

    @Override
    public void stepped(I input) {
        Segment last = segments.get(segments.size() - 1);
        last.inputs.add(input);
        last.events.add(game.isDrained() ? List.of() : null);
        end++;
        if (last.inputs.size() == SEGMENT_STEPS) {
            addSegment();
        }
        oldest = Math.max(oldest, end - capacity);
        if (segments.get(0).first() + SEGMENT_STEPS <= oldest) {
            spare.add(segments.remove(0));
        }
    }

    @Override
    public void rewound() {
        long now = game.stepCount();
        if (now < oldest || now > end) {
            spare.addAll(segments);
            beginAgain();
            return;
        }
        while (segments.get(segments.size() - 1).first() > now) {
            spare.add(segments.remove(segments.size() - 1));
        }
        segmentOf(now).cutTo(now);
        end = now;
        cursorIsInThePast &= cursor.stepCount() <= now;
    }

    /** The game may have another config now, so none of the stored ones can take on its state. */
    @Override
    public void replaced() {
        cursor = game.copy();
        scout = game.copy();
        spare.clear();
        beginAgain();
    }

    /** A board that a step began is part of the same run. */
    @Override
    public void restarted() {
        if (game.stepCount() == 0) {
            replaced();
        }
    }

    private void playUpTo(long step, Simulation<I, E, S> stored) {
        for (long next = stored.stepCount(); next < step; next++) {
            Steps.playThrough(stored, inputOf(next));
            stored.drain();
        }
    }

    private void beginAgain() {
        end = game.stepCount();
        oldest = end;
        segments.clear();
        cursorIsInThePast = false;
        addSegment();
    }

    private void addSegment() {
        if (spare.isEmpty()) {
            segments.add(new Segment(game.copy()));
        } else {
            Segment segment = spare.remove(spare.size() - 1);
            segment.cutTo(segment.first());
            segment.start.rewindTo(game);
            segments.add(segment);
        }
    }

    private Segment segmentOf(long step) {
        return segments.get((int) ((step - segments.get(0).first()) / SEGMENT_STEPS));
    }

    /** A state, and the steps that followed it. */
    private final class Segment {
        final Simulation<I, E, S> start;
        final List<I> inputs = new ArrayList<>(SEGMENT_STEPS);
        final List<@Nullable List<E>> events = new ArrayList<>(SEGMENT_STEPS);

        Segment(Simulation<I, E, S> start) {
            this.start = start;
        }

        long first() {
            return start.stepCount();
        }

        int indexOf(long step) {
            return (int) (step - first());
        }

        void cutTo(long step) {
            for (int last = inputs.size() - 1; last >= indexOf(step); last--) {
                inputs.remove(last);
                events.remove(last);
            }
        }
    }
}
