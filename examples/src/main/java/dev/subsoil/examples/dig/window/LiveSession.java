package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.view.Caption;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game that a person or the bot is playing, with pause, quick save, rewinding and a recording. */
public final class LiveSession implements Session {
    private static final int REWIND_STEPS = 60 * DigCombat.STEPS_PER_SECOND;
    private static final double REWIND_STEPS_A_SECOND = 120;
    private static final double NOTICE_SECONDS = 3;
    private static final double LETTERS_READ_A_SECOND = 25;
    private static final String KEYS =
            "Arrows move    Space fires    Hold R to rewind    G gives up    P pause    F5 save    F9 load    B bot    M mute";

    private final KeptGame kept;
    private final Consumer<String> log;
    private final Deque<DigCommand> commands = new ArrayDeque<>();
    private History<DigInput, DigEvent, DigSnapshot> history;
    private @Nullable Bot bot;
    private boolean paused;
    private boolean rewinding;
    private double stepsOwed;
    private String notice = "";
    private double noticeSeconds;
    private boolean noticeIsWarning;

    /** Takes a game, and what gets each warning in full. */
    public LiveSession(KeptGame kept, Consumer<String> log) {
        this.kept = kept;
        this.log = log;
        this.history = History.start(kept.game(), REWIND_STEPS);
    }

    public KeptGame kept() {
        return kept;
    }

    /** Shows a message for as long as it takes to read, and through any pause. */
    public void warn(String message) {
        log.accept(message);
        show(message);
        noticeSeconds += notice.length() / LETTERS_READ_A_SECOND;
        noticeIsWarning = true;
    }

    /** Starts paused, so that a player who comes back to a game has time to look at it. */
    public void pause() {
        paused = true;
    }

    /** Goes on with another game, such as this one upgraded. Rewinding and the recording start afresh. */
    void carryOn(DigCombat next, String message) {
        kept.carryOn(next);
        startAfresh();
        show(message);
    }

    boolean isPaused() {
        return paused && !rewinding && game().status() != DigStatus.GAME_OVER;
    }

    /** Returns a caption that tells of the pause in its footer, and leaves the field clear. */
    Caption pausedCaption() {
        return Caption.of(kept.title(), (noticeSeconds > 0 ? notice + "    " : "") + "Paused. P plays on.");
    }

    /** Hands the controls to the bot, or takes them back. */
    public void toggleBot() {
        bot = bot == null ? Bot.perfect() : null;
    }

    @Override
    public DigCombat game() {
        return kept.game();
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        DigCombat game = game();
        noticeSeconds -= paused && noticeIsWarning ? 0 : seconds;
        rewinding = keys.isDown(KeyEvent.VK_R) || keys.isDown(KeyEvent.VK_BACK_SPACE);
        if (rewinding) {
            history.rewind(Math.min(history.size(), wholeSteps(seconds * REWIND_STEPS_A_SECOND)));
        } else if (paused || (game.status() == DigStatus.GAME_OVER && commands.isEmpty())) {
            return;
        } else if (bot == null) {
            DigInput input = keys.input().withCommand(commands.poll());
            if (!input.equals(DigInput.NONE)) {
                kept.touch();
            }
            game.tick(seconds, input);
        } else {
            kept.touch();
            kept.recorder().markAssisted();
            for (int steps = wholeSteps(seconds * DigCombat.STEPS_PER_SECOND); steps > 0; steps--) {
                game.step(bot.next(game).withCommand(commands.poll()));
            }
        }
    }

    @Override
    public double alpha() {
        return rewinding ? 1 - stepsOwed : bot == null ? game().alpha() : stepsOwed;
    }

    @Override
    public Caption caption() {
        DigCombat game = game();
        String standing = rewinding ? "Rewinding" : bot == null ? KEYS : "The bot is playing. B takes over.";
        Caption caption = GameProperties.addTo(Caption.of(kept.title(), noticeSeconds > 0 ? notice : standing), game);
        if (rewinding) {
            return caption.withProgress((double) history.size() / REWIND_STEPS);
        } else if (game.status() == DigStatus.GAME_OVER) {
            String again = "Enter plays again. Hold R to turn back time.";
            int continues = game.state().continuesLeft();
            return continues == 0
                    ? caption.withBanner("GAME OVER", again)
                    : caption.withBanner("GAME OVER", "C continues. You have " + continues + " left.", again);
        }
        return paused ? caption.withBanner("PAUSED", "P plays on. Esc saves and leaves.") : caption;
    }

    @Override
    public void press(int key) {
        try {
            GameProperties.commandOf(game(), key).ifPresent(this::send);
            obey(key);
        } catch (SubsoilException failure) {
            warn(String.valueOf(failure.getMessage()));
        }
    }

    @Override
    public void loseFocus() {
        paused |= bot == null;
    }

    @Override
    public boolean mayClose() {
        paused = true;
        return kept.keeper().mayLetGo(this::warn);
    }

    private void obey(int key) {
        boolean over = game().status() == DigStatus.GAME_OVER;
        switch (key) {
            case KeyEvent.VK_G -> send(DigCommand.GIVE_UP);
            case KeyEvent.VK_C -> {
                if (over && game().state().continuesLeft() > 0) {
                    paused = false;
                    send(DigCommand.CONTINUE);
                }
            }
            case KeyEvent.VK_P -> paused = !paused;
            case KeyEvent.VK_B -> toggleBot();
            case KeyEvent.VK_F5 -> {
                kept.quickSave();
                show("Saved. F9 comes back to this moment.");
            }
            case KeyEvent.VK_F9 -> {
                show("Loaded the quick save.");
                if (kept.quickLoad(this::warn)) {
                    startAfresh();
                }
            }
            case KeyEvent.VK_ENTER -> {
                paused = false;
                if (over && kept.restart(this::warn)) {
                    startAfresh();
                }
            }
            default -> {}
        }
    }

    private void startAfresh() {
        history = History.start(game(), REWIND_STEPS);
        commands.clear();
    }

    private void send(DigCommand command) {
        if (!paused && !rewinding) {
            commands.add(command);
        }
    }

    private void show(String message) {
        notice = message.lines().findFirst().orElse("");
        noticeSeconds = NOTICE_SECONDS;
        noticeIsWarning = false;
    }

    private int wholeSteps(double steps) {
        int whole = (int) (stepsOwed + steps);
        stepsOwed += steps - whole;
        return whole;
    }
}
