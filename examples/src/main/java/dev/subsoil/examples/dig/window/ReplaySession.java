package dev.subsoil.examples.dig.window;

import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.rules.ClassPathRules;
import java.awt.event.KeyEvent;
import java.util.Locale;

/** A replay that is being watched, with seeking, single steps and a choice of speed. */
public final class ReplaySession implements Session {
    private static final int JUMP_STEPS = 5 * DigCombat.STEPS_PER_SECOND;

    private final String title;
    private final Playback<DigCombat> playback;
    private boolean paused;
    private double speed = 1;

    public ReplaySession(String title, Replay<DigInput, DigSnapshot> replay) {
        this.title = title;
        this.playback = Playback.of(replay, start -> DigCombat.from(start, ClassPathRules.all()));
    }

    @Override
    public DigCombat game() {
        return playback.game();
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        if (!paused) {
            playback.tick(seconds * speed);
        }
    }

    @Override
    public double alpha() {
        return paused ? 1 : playback.alpha();
    }

    @Override
    public Caption caption() {
        String footer = "Space pause    Left, Right or mouse seek    , . step    Up, Down speed        "
                + (paused ? "paused" : "x" + speed) + "    " + clock(playback.position()) + " / "
                + clock(playback.length());
        return Caption.of(title, footer).withProgress((double) playback.position() / Math.max(1, playback.length()));
    }

    @Override
    public void press(int key) {
        switch (key) {
            case KeyEvent.VK_SPACE, KeyEvent.VK_P -> paused = !paused;
            case KeyEvent.VK_LEFT -> seek(playback.position() - JUMP_STEPS);
            case KeyEvent.VK_RIGHT -> seek(playback.position() + JUMP_STEPS);
            case KeyEvent.VK_HOME -> seek(0);
            case KeyEvent.VK_END -> seek(playback.length());
            case KeyEvent.VK_UP -> speed = Math.min(16, speed * 2);
            case KeyEvent.VK_DOWN -> speed = Math.max(0.25, speed / 2);
            case KeyEvent.VK_COMMA, KeyEvent.VK_PERIOD -> {
                paused = true;
                seek(playback.position() + (key == KeyEvent.VK_COMMA ? -1 : 1));
            }
            default -> {}
        }
    }

    @Override
    public void point(double across) {
        seek((int) Math.round(across * playback.length()));
    }

    private void seek(int position) {
        playback.seek(Math.max(0, Math.min(playback.length(), position)));
    }

    private static String clock(int steps) {
        long seconds = steps / DigCombat.STEPS_PER_SECOND;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
