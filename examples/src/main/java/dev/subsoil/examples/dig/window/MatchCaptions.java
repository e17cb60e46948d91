package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.match.MatchEnd;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.match.MatchStatus;
import dev.subsoil.dig.match.Presence;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.view.Caption;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Words how a match stands: who is awaited, who lags, and how it ended. */
record MatchCaptions(Match match, String title, String invitation) {
    /** A shorter stall is over before a banner could be read. */
    private static final double SECONDS_BEFORE_A_BANNER = 0.5;

    /** From here on, corrections are large enough to see. */
    private static final double SLOW_ROUND_TRIP_SECONDS = 0.35;

    Caption of(
            Optional<String> notice,
            Optional<String> failure,
            double secondsStalled,
            boolean botPlays,
            @Nullable FinalScore score) {
        String name = match.hasGame() ? match.game().config().name().orElse(title) : title;
        Caption caption = Caption.of(name, notice.orElse(footer(botPlays)));
        if (match.end().isPresent() || failure.isPresent()) {
            return ended(caption, failure);
        } else if (!match.hasGame()) {
            return caption.withBanner("JOINING", "Waiting for the host's game. Esc leaves.");
        } else if (match.status() == MatchStatus.WAITING) {
            return waiting(caption);
        } else if (match.status() == MatchStatus.CATCHING_UP) {
            return caption.withBanner("CATCHING UP", "The match began before you came.");
        } else if (secondsStalled > SECONDS_BEFORE_A_BANNER) {
            return caption.withBanner(
                    "WAITING",
                    lag().orElse(match instanceof MatchHost ? "Nothing is getting through." : "No word from the host."),
                    "The game goes on as soon as it can.");
        }
        Caption dressed = GameProperties.addTo(caption, match.game());
        Caption warned = lag().map(dressed::withReadout).orElse(dressed);
        return match.game().status() == DigStatus.GAME_OVER ? gameOver(warned, score) : warned;
    }

    /** Returns whether the host can begin with those who are here. Alone, it would win a game of versus at once. */
    boolean canBeginNow() {
        return !match.game().config().versus()
                || IntStream.range(1, match.game().seatCount())
                        .anyMatch(seat -> match.presence(seat) == Presence.PLAYING);
    }

    /** Puts the invitation on the clipboard, and says how that went. */
    String copyInvitation() {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(invitation), null);
            return "Copied.";
        } catch (IllegalStateException busy) {
            return "The clipboard is busy. Try again.";
        }
    }

    static String sentence(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1) + (words.endsWith(".") ? "" : ".");
    }

    private String footer(boolean botPlays) {
        String who = match.seat().isEmpty()
                ? "Watching"
                : (botPlays ? "The bot is player " : "You are player ")
                        + (match.seat().getAsInt() + 1);
        return who + "    " + Math.round(1000 * match.roundTripSeconds()) + " ms";
    }

    private Caption waiting(Caption caption) {
        List<String> lines = new ArrayList<>(new Briefing(match.game()).goal());
        lines.add(" ");
        if (match instanceof MatchHost) {
            lines.add("Friends choose \"Join a match\" in their menu, and give:");
            lines.add(invitation);
        }
        for (int seat = 0; seat < match.game().seatCount(); seat++) {
            boolean own = match.seat().orElse(-1) == seat;
            lines.add("Player " + (seat + 1)
                    + (own ? ": you, with " + Pad.LONE.words() : ": " + words(match.presence(seat))));
        }
        lines.add(
                match instanceof MatchHost
                        ? "C copies the invitation."
                                + (canBeginNow() ? " Enter begins now, and the others can come later." : "")
                        : "The match begins when all are here.");
        return caption.withBanner("WAITING FOR PLAYERS", lines.toArray(String[]::new));
    }

    private static String words(Presence presence) {
        return switch (presence) {
            case EMPTY -> "not here yet";
            case JOINING -> "joining";
            case PLAYING -> "ready";
            case QUIET -> "not answering";
        };
    }

    private Optional<String> lag() {
        String quiet = IntStream.range(0, match.game().seatCount())
                .filter(seat -> match.presence(seat) == Presence.QUIET)
                .mapToObj(seat -> seat == 0 ? "the host" : "player " + (seat + 1))
                .collect(Collectors.joining(" or "));
        if (!quiet.isEmpty()) {
            return Optional.of("No word from " + quiet + ".");
        }
        return Optional.of("The connection is slow.")
                .filter(slow -> match.roundTripSeconds() > SLOW_ROUND_TRIP_SECONDS);
    }

    /** A game over that is only guessed may be taken back, so no winner is named until it is confirmed. */
    private Caption gameOver(Caption caption, @Nullable FinalScore score) {
        DigCombat game = match.confirmed();
        if (score == null) {
            return caption.withBanner("GAME OVER");
        }
        int continues = game.state().continuesLeft();
        return caption.withBanner(
                Caption.endOf(game.config(), game.state()),
                score.above(List.of((continues > 0 && match.seat().isPresent()
                                ? "C continues. You have " + continues + " left. "
                                : "")
                        + "Esc leaves.")));
    }

    private Caption ended(Caption caption, Optional<String> failure) {
        String why =
                sentence(failure.or(() -> match.end().map(MatchEnd::message)).orElseThrow());
        if (match.confirmedStep() == 0) {
            return caption.withBanner("NO MATCH", why, "Esc leaves.");
        }
        DigCombat game = match.confirmed();
        boolean lost =
                match.end().map(end -> end.kind() == MatchEnd.Kind.HOST_LOST).orElse(true);
        String heading = game.status() == DigStatus.GAME_OVER
                ? Caption.endOf(game.config(), game.state())
                : lost ? "THE HOST IS LOST" : "THE MATCH IS OVER";
        return caption.withBanner(heading, why, "Its replay is kept. Esc leaves.");
    }
}
