package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchNotice;
import dev.subsoil.dig.match.MatchStatus;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.MatchBot;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.keeping.ScoreTable;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One player's or a spectator's part in a match over a network, which cannot be paused or rewound. */
final class MatchSession implements Session {
    private static final double SECONDS_TO_SAY_GOODBYE = 2;
    private static final int GOODBYE_FRAME_MILLIS = 10;

    /** A match, and whatever carries its packets. */
    interface Link {
        Match match();

        /** Hands the match the packets that have come, and plays a frame. */
        void tick(double seconds, DigInput input);

        /** Returns why the other side cannot be reached, if the transport knows. */
        Optional<String> failure();
    }

    private final Link link;
    private final Match match;
    private final MatchCaptions captions;
    private final Notice notice = new Notice();
    private final Deque<DigCommand> commands = new ArrayDeque<>();
    private final MatchBot bot = new MatchBot();
    private boolean botPlays;
    private double secondsStalled;
    private boolean askedToEnd;
    private Optional<ScoreTable<DigInput, DigSnapshot>> table = Optional.empty();
    private @Nullable FinalScore finalScore;

    /** Takes what a host shows while it waits, which is empty for a guest. */
    MatchSession(Link link, String title, String invitation, boolean botPlays) {
        this.link = link;
        this.match = link.match();
        this.captions = new MatchCaptions(match, title, invitation);
        this.botPlays = botPlays;
    }

    /** Names the table in which game over shows the match's place. */
    void rankIn(Optional<ScoreTable<DigInput, DigSnapshot>> scores) {
        table = scores;
    }

    @Override
    public boolean hasGame() {
        return match.hasGame();
    }

    @Override
    public DigCombat game() {
        return match.game();
    }

    @Override
    public OptionalInt ownSeat() {
        return match.seat();
    }

    /** Sounds go by the guessed events, as the final ones would be late. */
    @Override
    public List<DigEvent> drain() {
        match.drain();
        return match.drainGuessed().added();
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        notice.age(seconds, false);
        link.tick(seconds, isInPlay() ? input(keys) : DigInput.NONE);
        secondsStalled = match.status() == MatchStatus.STALLED ? secondsStalled + seconds : 0;
        for (MatchNotice news : match.drainNotices()) {
            notice.show(MatchCaptions.sentence(news.message()));
        }
        askedToEnd &= notice.words().isPresent();
    }

    @Override
    public double alpha() {
        return match.alpha();
    }

    @Override
    public Caption caption() {
        if (!match.hasGame() || match.confirmed().status() != DigStatus.GAME_OVER) {
            finalScore = null;
        } else if (finalScore == null) {
            finalScore = new FinalScore(match.confirmed(), match.replay(), table);
        }
        return captions.of(notice.words(), link.failure(), secondsStalled, botPlays, finalScore);
    }

    @Override
    public void press(int key) {
        if (match.status() == MatchStatus.WAITING && match instanceof MatchHost<?> host) {
            if (key == KeyEvent.VK_ENTER && captions.canBeginNow()) {
                host.start();
            } else if (key == KeyEvent.VK_C) {
                notice.show(captions.copyInvitation());
            }
        } else if (isInPlay()) {
            try {
                GameProperties.commandOf(game(), key).ifPresent(commands::add);
            } catch (SubsoilException mistake) {
                notice.show(String.valueOf(mistake.getMessage()));
            }
            obey(key);
        }
    }

    /** A host's leaving ends the game for everybody, so a slip must not do it. */
    @Override
    public boolean mayClose() {
        if (match instanceof MatchHost && isInPlay() && game().status() != DigStatus.GAME_OVER && !askedToEnd) {
            askedToEnd = true;
            notice.show("You are the host. Do that again to end the match for everybody.");
            return false;
        }
        leave();
        return true;
    }

    /** Leaves the match, and waits a moment for the last packets to get through. */
    void leave() {
        match.leave();
        double frame = GOODBYE_FRAME_MILLIS / 1000.0;
        for (double waited = 0; !match.isOver() && waited < SECONDS_TO_SAY_GOODBYE; waited += frame) {
            link.tick(frame, DigInput.NONE);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GOODBYE_FRAME_MILLIS));
        }
    }

    private boolean isInPlay() {
        return match.seat().isPresent()
                && (match.status() == MatchStatus.PLAYING || match.status() == MatchStatus.STALLED);
    }

    private void obey(int key) {
        switch (key) {
            case KeyEvent.VK_G -> commands.add(DigCommand.GIVE_UP);
            case KeyEvent.VK_C -> {
                if (game().status() == DigStatus.GAME_OVER && game().state().continuesLeft() > 0) {
                    commands.add(DigCommand.CONTINUE);
                }
            }
            case KeyEvent.VK_F1 -> {
                if (game().seatCount() > 1) {
                    commands.add(
                            game().isSeated(match.seat().orElseThrow()) ? DigCommand.DROP_OUT : DigCommand.DROP_IN);
                }
            }
            case KeyEvent.VK_B -> botPlays = !botPlays;
            default -> {}
        }
    }

    private DigInput input(Keyboard keys) {
        return (botPlays ? bot.next(match) : keys.input(Pad.LONE)).withCommand(commands.poll());
    }
}
