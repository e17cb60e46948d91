package dev.subsoil.examples.dig.window;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.rules.ClassPathRules;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game that a person or the bot is playing, with pause, quick save, rewinding and a recording. */
public final class LiveSession implements Session {
    private static final int REWIND_STEPS = 60 * DigCombat.STEPS_PER_SECOND;
    private static final double REWIND_STEPS_A_SECOND = 120;
    private static final double NOTICE_SECONDS = 3;
    private static final String KEYS =
            "Arrows move    Space fires    Hold R to rewind    G gives up    P pause    F5 save    F9 load    B bot    M mute";

    private final String title;
    private final Path saveFile;
    private final Deque<DigCommand> commands = new ArrayDeque<>();
    private DigCombat game;
    private History<DigInput, DigEvent, DigSnapshot> history;
    private Recorder<DigInput, DigSnapshot> recorder;
    private @Nullable Bot bot;
    private boolean paused;
    private boolean rewinding;
    private double stepsOwed;
    private String notice = "";
    private double noticeSeconds;
    private Consumer<DigCombatConfig> beforeNewGame = next -> {};
    private boolean botHasPlayed;

    public LiveSession(String title, DigCombat game, Path saveFile) {
        this.title = title;
        this.saveFile = saveFile;
        this.game = game;
        this.history = History.start(game, REWIND_STEPS);
        this.recorder = Recorder.start(game);
    }

    /** Returns the recording since the game began or was restarted, through any saves and loads. */
    public Replay<DigInput, DigSnapshot> replay() {
        return recorder.replay();
    }

    /** Carries on the recording that was kept with the save that the game came from. */
    public void resumeRecordingOf(Path save) {
        recorder.close();
        recorder = Recordings.resume(game, save, DigJson::readReplay, this::show);
    }

    /** Sets what gets the next game's config just before a restart or a load, while this game can still be kept. */
    public void beforeNewGame(Consumer<DigCombatConfig> action) {
        beforeNewGame = action;
    }

    /** Returns whether the bot has had the controls since the window opened or the game was started again. */
    public boolean botHasPlayed() {
        return botHasPlayed;
    }

    /** Starts paused, so that a player who comes back to a game has time to look at it. */
    public void pause() {
        paused = true;
    }

    /** Goes on with another game, such as this one upgraded. Rewinding and the recording start afresh. */
    void carryOn(DigCombat next, String message) {
        recorder.close();
        game = next;
        history = History.start(game, REWIND_STEPS);
        recorder = Recorder.start(game);
        commands.clear();
        show(message);
    }

    boolean isPaused() {
        return paused && !rewinding && game.status() != DigStatus.GAME_OVER;
    }

    /** Returns a caption that tells of the pause in its footer, and leaves the field clear. */
    Caption pausedCaption() {
        return Caption.of(title(), (noticeSeconds > 0 ? notice + "    " : "") + "Paused. P plays on.");
    }

    /** Hands the controls to the bot, or takes them back. */
    public void toggleBot() {
        bot = bot == null ? Bot.perfect() : null;
        botHasPlayed = true;
    }

    @Override
    public DigCombat game() {
        return game;
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        noticeSeconds -= seconds;
        rewinding = keys.isDown(KeyEvent.VK_R) || keys.isDown(KeyEvent.VK_BACK_SPACE);
        if (rewinding) {
            history.rewind(Math.min(history.size(), wholeSteps(seconds * REWIND_STEPS_A_SECOND)));
        } else if (paused || (game.status() == DigStatus.GAME_OVER && commands.isEmpty())) {
            return;
        } else if (bot == null) {
            game.tick(seconds, keys.input().withCommand(commands.poll()));
        } else {
            for (int steps = wholeSteps(seconds * DigCombat.STEPS_PER_SECOND); steps > 0; steps--) {
                game.step(bot.next(game).withCommand(commands.poll()));
            }
        }
    }

    @Override
    public double alpha() {
        return rewinding ? 1 - stepsOwed : bot == null ? game.alpha() : stepsOwed;
    }

    @Override
    public Caption caption() {
        String standing = rewinding ? "Rewinding" : bot == null ? KEYS : "The bot is playing. B takes over.";
        Caption caption = GameProperties.addTo(Caption.of(title(), noticeSeconds > 0 ? notice : standing), game);
        if (rewinding) {
            return caption.withProgress((double) history.size() / REWIND_STEPS);
        } else if (game.status() == DigStatus.GAME_OVER) {
            String again = "Enter plays again. Hold R to turn back time.";
            int continues = game.state().continuesLeft();
            return continues == 0
                    ? caption.withBanner("GAME OVER", again)
                    : caption.withBanner("GAME OVER", "C continues. You have " + continues + " left.", again);
        }
        return paused ? caption.withBanner("PAUSED", "P plays on. Esc quits.") : caption;
    }

    @Override
    public void press(int key) {
        try {
            GameProperties.commandOf(game, key).ifPresent(this::send);
        } catch (SubsoilException mistake) {
            show(String.valueOf(mistake.getMessage()));
        }
        switch (key) {
            case KeyEvent.VK_G -> send(DigCommand.GIVE_UP);
            case KeyEvent.VK_C -> {
                if (game.status() == DigStatus.GAME_OVER && game.state().continuesLeft() > 0) {
                    send(DigCommand.CONTINUE);
                }
            }

            case KeyEvent.VK_P -> paused = !paused;
            case KeyEvent.VK_B -> toggleBot();
            case KeyEvent.VK_F5 -> report(this::save, "Saved to " + saveFile);
            case KeyEvent.VK_F9 -> report(this::load, "Loaded " + saveFile);
            case KeyEvent.VK_ENTER -> {
                if (game.status() == DigStatus.GAME_OVER) {
                    beforeNewGame.accept(game.config());
                    game.reset();
                    botHasPlayed = bot != null;
                }
                paused = false;
            }
            default -> {}
        }
    }

    @Override
    public void loseFocus() {
        paused |= bot == null;
    }

    private String title() {
        return game.config().name().orElse(title);
    }

    private void send(DigCommand command) {
        if (!paused && !rewinding) {
            commands.add(command);
        }
    }

    private void save() {
        Recordings.save(saveFile, DigJson.write(game.snapshot()), () -> DigJson.write(recorder.replay()));
    }

    /** The save may be of another difficulty or seed, which {@code restore} would refuse. */
    private void load() {
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(SaveFiles.read(saveFile)), ClassPathRules.all());
        beforeNewGame.accept(loaded.config());
        game = loaded;
        history = History.start(game, REWIND_STEPS);
        try {
            recorder = Recorder.resume(game, recorder.replay()); // Going back in this sitting counts as a rewind.
        } catch (InvalidDataException anotherSitting) {
            resumeRecordingOf(saveFile);
        }
    }

    private void report(Runnable action, String success) {
        show(success);
        try {
            action.run();
        } catch (SubsoilException failure) {
            show(String.valueOf(failure.getMessage()));
        }
    }

    private void show(String message) {
        notice = message.lines().findFirst().orElse("");
        noticeSeconds = NOTICE_SECONDS;
    }

    private int wholeSteps(double steps) {
        int whole = (int) (stepsOwed + steps);
        stepsOwed += steps - whole;
        return whole;
    }
}
