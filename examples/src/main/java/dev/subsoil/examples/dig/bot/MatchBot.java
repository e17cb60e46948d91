package dev.subsoil.examples.dig.bot;

import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchStatus;
import org.jspecify.annotations.Nullable;

/** Plays the local seat of a match. It is the human bot, which thinks quickly enough for a frame. */
public final class MatchBot {
    /** A match's default input delay. */
    private static final int DELAY_STEPS = 2;

    private @Nullable Bot bot;
    private int lastStep = -1;
    private DigInput held = DigInput.NONE;

    /** Returns the input for the next frame, and marks the match as assisted. */
    public DigInput next(Match match) {
        if (!match.hasGame() || match.seat().isEmpty() || match.status() == MatchStatus.CATCHING_UP) {
            return DigInput.NONE;
        } else if (bot == null) {
            bot = Bot.human(DELAY_STEPS, 1).inSeat(match.seat().getAsInt());
        }
        match.markAssisted();
        if (match.step() != lastStep) {
            lastStep = match.step();
            held = bot.next(match.game());
        }
        return held;
    }
}
