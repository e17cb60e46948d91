package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.rules.ClassPathRules;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game that people or the bot are playing at one keyboard, with pause, quick save and rewinding. */
public final class LiveSession implements Session {
    private static final int REWIND_STEPS = 60 * DigCombat.STEPS_PER_SECOND;
    private static final double REWIND_STEPS_A_SECOND = 120;
    private static final String OTHER_KEYS =
            "Hold R to rewind    G gives up    P pause    F5 save    F9 load    B bot    M mute";

    /** Keys that have a job of their own before play, or are on their way to another window. */
    private static final Set<Integer> NO_BEGINNING = Set.of(
            KeyEvent.VK_P,
            KeyEvent.VK_M,
            KeyEvent.VK_F5,
            KeyEvent.VK_F9,
            KeyEvent.VK_TAB,
            KeyEvent.VK_ALT,
            KeyEvent.VK_META,
            KeyEvent.VK_WINDOWS,
            KeyEvent.VK_CONTROL);

    private final KeptGame kept;
    private final Consumer<String> log;
    private final Seats seats = new Seats();
    private final Notice notice = new Notice();
    private History<DigInput, DigEvent, DigSnapshot> history;
    private boolean paused = true;
    private boolean rewinding;
    private double stepsOwed;
    private @Nullable FinalScore finalScore;

    /** What the people pressed in frames that were too short for a step beside the bot. */
    private DigInput unplayed = DigInput.NONE;

    /** Takes a game, and what gets each warning in full. The game waits until its players are ready. */
    public LiveSession(KeptGame kept, Consumer<String> log) {
        this.kept = kept;
        this.log = log;
        this.history = History.start(kept.game(), REWIND_STEPS);
    }

    public KeptGame kept() {
        return kept;
    }

    /** Shows a message, and logs it. */
    public void warn(String message) {
        log.accept(message);
        notice.warn(message);
    }

    /** Lets the bot play every seat, at once. */
    public void handToBot() {
        seats.handOverFrom(0);
        paused = false;
    }

    /** Goes on with another game, such as this one upgraded. Rewinding and the recording start afresh. */
    void carryOn(DigCombat next, String message) {
        kept.carryOn(next);
        startAfresh();
        notice.show(message);
    }

    boolean isPaused() {
        return paused && !rewinding && !isOver();
    }

    /** Returns a caption that tells of the pause in its footer, and leaves the field clear. */
    Caption pausedCaption() {
        return Caption.of(
                kept.title(), notice.words().map(words -> words + "    ").orElse("") + "Paused. P plays on.");
    }

    @Override
    public DigCombat game() {
        return kept.game();
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        notice.age(seconds, paused);
        rewinding = keys.isDown(KeyEvent.VK_R) || keys.isDown(KeyEvent.VK_BACK_SPACE);
        if (rewinding) {
            history.rewind(Math.min(history.size(), wholeSteps(seconds * REWIND_STEPS_A_SECOND)));
        } else if (!paused && (!isOver() || seats.hasOrders())) {
            play(seconds, keys);
        }
        finalScore = isOver() ? finalScore : null;
    }

    @Override
    public double alpha() {
        return rewinding ? 1 - stepsOwed : seats.hasBots() ? stepsOwed : game().alpha();
    }

    @Override
    public Caption caption() {
        DigCombat game = game();
        Caption caption =
                GameProperties.addTo(Caption.of(kept.title(), notice.words().orElse(footer())), game);
        if (rewinding) {
            return caption.withProgress((double) history.size() / REWIND_STEPS);
        } else if (isOver()) {
            return caption.withBanner(Caption.endOf(game.config(), game.state()), ending());
        }
        return paused ? caption.withBanner(isBegun() ? "PAUSED" : "READY?", briefing()) : caption;
    }

    private String[] briefing() {
        Briefing briefing = new Briefing(game());
        List<String> lines = new ArrayList<>(briefing.goal());
        lines.add(" ");
        if (game().seatCount() > 1) {
            lines.addAll(seats.describe(game().seatCount()));
            lines.add(OTHER_KEYS);
            lines.add("With Shift, G and the game's own keys are player 2's.");
        } else {
            lines.addAll(briefing.controls());
        }
        lines.add(" ");
        lines.add(
                isBegun()
                        ? "P plays on. Esc saves and leaves."
                        : game().seatCount() > 1 ? "Enter begins." : "Press any key to begin.");
        return lines.toArray(String[]::new);
    }

    private String[] ending() {
        if (finalScore == null) {
            finalScore = new FinalScore(game(), kept.recorder().replay(), kept.table());
        }
        List<String> lines = new ArrayList<>();
        if (game().state().continuesLeft() > 0) {
            lines.add("C continues. You have " + game().state().continuesLeft() + " left.");
        }
        lines.add("Enter plays again. Hold R to turn back time.");
        return finalScore.above(lines);
    }

    @Override
    public void press(int key) {
        try {
            GameProperties.commandOf(game(), key).ifPresent(this::send);
            boolean begins = !isBegun() && game().seatCount() == 1 && !NO_BEGINNING.contains(key);
            obey(key);
            paused &= !begins;
        } catch (SubsoilException failure) {
            warn(ClassPathRules.explain(failure));
        }
    }

    @Override
    public void loseFocus() {
        paused |= seats.hasPeople();
    }

    @Override
    public boolean mayClose() {
        paused = true;
        return kept.keeper().mayLetGo(this::warn);
    }

    private void play(double seconds, Keyboard keys) {
        DigCombat game = game();
        DigInput input = unplayed.equals(DigInput.NONE) ? seats.ofPeople(game, keys) : unplayed;
        unplayed = DigInput.NONE;
        if (seats.hasBots() || !input.equals(DigInput.NONE)) {
            kept.touch();
        }
        if (!seats.hasBots()) {
            game.tick(seconds, input);
            return;
        }
        kept.recorder().markAssisted();
        int steps = wholeSteps(seconds * DigCombat.STEPS_PER_SECOND);
        unplayed = steps == 0 ? input : DigInput.NONE;
        for (int step = 0; step < steps; step++) {
            game.step(seats.withBots(game, step == 0 ? input : seats.ofPeople(game, keys)));
        }
    }

    private String footer() {
        if (rewinding) {
            return "Rewinding";
        } else if (!seats.hasPeople()) {
            return "The bot plays. B takes over.";
        }
        boolean fires = game().config().weapon().isPresent()
                || !game().config().extensions().isEmpty();
        return game().seatCount() > 1
                ? "P pauses and shows the keys"
                : "Arrows move    " + (fires ? "Space fires    " : "") + OTHER_KEYS;
    }

    private void obey(int key) {
        switch (key) {
            case KeyEvent.VK_G -> send(DigCommand.GIVE_UP);
            case KeyEvent.VK_C -> {
                if (isOver() && game().state().continuesLeft() > 0) {
                    paused = false;
                    send(DigCommand.CONTINUE);
                }
            }
            case KeyEvent.VK_P -> paused = !paused;
            case KeyEvent.VK_B -> seats.cycleBots(game().seatCount());
            case KeyEvent.VK_F1, KeyEvent.VK_F2, KeyEvent.VK_F3, KeyEvent.VK_F4 -> drop(key - KeyEvent.VK_F1);
            case KeyEvent.VK_F5 -> {
                kept.quickSave();
                notice.show("Saved. F9 comes back to this moment.");
            }
            case KeyEvent.VK_F9 -> {
                notice.show("Loaded the quick save.");
                if (kept.quickLoad(this::warn)) {
                    startAfresh();
                }
            }
            case KeyEvent.VK_ENTER -> {
                paused = false;
                if (isOver() && kept.restart(this::warn)) {
                    startAfresh();
                }
            }
            default -> {}
        }
    }

    /** The pause screen names these keys, so they end the pause. */
    private void drop(int seat) {
        if (game().seatCount() > 1 && seat < game().seatCount() && !isOver()) {
            seats.order(game().isSeated(seat) ? DigCommand.DROP_OUT : DigCommand.DROP_IN, seat);
            paused = false;
        }
    }

    private boolean isBegun() {
        return game().stepCount() > 0;
    }

    private boolean isOver() {
        return game().status() == DigStatus.GAME_OVER;
    }

    private void startAfresh() {
        history = History.start(game(), REWIND_STEPS);
        seats.forgetOrders();
        finalScore = null;
        unplayed = DigInput.NONE;
    }

    private void send(DigCommand command) {
        if (!paused && !rewinding) {
            seats.order(command);
        }
    }

    private int wholeSteps(double steps) {
        int whole = (int) (stepsOwed + steps);
        stepsOwed += steps - whole;
        return whole;
    }
}
