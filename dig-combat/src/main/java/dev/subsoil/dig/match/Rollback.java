package dev.subsoil.dig.match;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Steps;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.EventQueue;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two games of a peer. The confirmed one takes each step once, when its inputs are final, so its events and its
 * recording are never taken back. The shown one runs ahead on guesses, and when one proves wrong it starts again from the
 * confirmed one. Steps are counted from the match's start, and go on being counted while the game is over.
 */
final class Rollback {
    /** The steps that a lane holds. */
    static final int RING = 512;

    /** How far past the confirmed game inputs are kept. A peer never gets this far ahead by honest play. */
    static final int REACH = 400;

    /** Hears of each step as the confirmed game takes it. */
    interface Listener {
        void confirmed(int step, @Nullable SubsoilException failure);
    }

    final DigCombat shown;
    final DigCombat confirmed;
    final Recorder<DigInput, DigSnapshot> recorder;
    final InputCodec codec;
    final Lane[] lanes;
    final Mailbox<DigEvent> finalEvents = new Mailbox<>(EventQueue.CAPACITY);
    final Guesses guesses;

    private final Listener listener;
    private final DigInput[] played = new DigInput[RING];
    private int shownSteps;
    private int confirmedSteps;

    Rollback(DigCombat game, Listener listener) {
        this.shown = game;
        this.confirmed = game.copy();
        this.recorder = Recorder.start(confirmed);
        this.codec = new InputCodec(game.commands());
        this.lanes = new Lane[game.seatCount()];
        this.listener = listener;
        Arrays.setAll(lanes, seat -> new Lane());
        List<DigEvent> opening = game.drain();
        finalEvents.addAll(opening);
        guesses = new Guesses(opening);
    }

    int shownSteps() {
        return shownSteps;
    }

    int confirmedSteps() {
        return confirmedSteps;
    }

    /** Brings the shown game to a step, and the confirmed one as far towards it as the inputs are final. */
    void play(int target, int finalSteps) {
        boolean wrong = confirm(Math.min(target, finalSteps), true) || target < shownSteps;
        for (int step = confirmedSteps; step < shownSteps && !wrong; step++) {
            wrong = !inputAt(step).equals(played[step % RING]);
        }
        if (wrong) {
            shown.rewindTo(confirmed);
        }
        for (int step = wrong ? confirmedSteps : shownSteps; step < target; step++) {
            played[step % RING] = inputAt(step);
            Steps.playThrough(shown, played[step % RING]);
            tell(step, shown.drain());
        }
        for (int step = target; step < shownSteps; step++) {
            guesses.revise(step, List.of());
        }
        shownSteps = target;
    }

    /** Drops every guess and plays final steps that are long past, whose events are no occasion for a sound. */
    void skipTo(int finalSteps) {
        confirm(finalSteps, false);
        for (int step = confirmedSteps; step < shownSteps; step++) {
            guesses.revise(step, List.of());
        }
        shown.rewindTo(confirmed);
        shownSteps = confirmedSteps;
    }

    /** Returns whether the shown game has not played these steps as they turned out. */
    private boolean confirm(int steps, boolean audibly) {
        boolean wrong = false;
        while (confirmedSteps < steps) {
            int step = confirmedSteps++;
            DigInput input = inputAt(step);
            SubsoilException failure = Steps.playThrough(confirmed, input);
            List<DigEvent> events = confirmed.drain();
            finalEvents.addAll(events);
            wrong = wrong || step >= shownSteps || !input.equals(played[step % RING]);
            if (wrong && (audibly || step < shownSteps)) {
                tell(step, events);
            }
            listener.confirmed(step, failure);
        }
        return wrong;
    }

    private void tell(int step, List<DigEvent> events) {
        if (step < shownSteps) {
            guesses.revise(step, events);
        } else {
            guesses.show(step, events);
        }
    }

    private DigInput inputAt(int step) {
        DigInput input = lanes[0].at(step);
        for (int seat = 1; seat < lanes.length; seat++) {
            input = input.withSeat(seat, lanes[seat].at(step));
        }
        return input;
    }
}
