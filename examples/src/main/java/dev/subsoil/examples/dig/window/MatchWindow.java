package dev.subsoil.examples.dig.window;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.match.Match;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Keeper;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.examples.net.Connection;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Shows a match in a window. Every match is kept, as a save that holds the replay of its confirmed steps. */
public final class MatchWindow {
    private MatchWindow() {}

    /** Returns the matches within the player's data folder. */
    public static Saves pastMatches(Folder data) {
        return new Saves(data.within("matches"), List.of());
    }

    /**
     * Shows a match, as a command does, and returns when the window has closed and the match was left.
     *
     * @param invitation what a host's guests need to know; empty for a guest
     * @param ending runs once at the end, even if a signal brings that
     */
    public static void show(
            Connection connection, String title, boolean bot, String invitation, DataFolder data, Runnable ending) {
        open(connection, title, bot, invitation, pastMatches(data.folder()), Optional.empty())
                .finish(System.err::println, tidings -> ending.run());
    }

    /** Opens the window, whose end closes the connection. A game that is played to its end is offered to a table. */
    public static Sitting open(
            Connection connection,
            String title,
            boolean bot,
            String invitation,
            Saves saves,
            Optional<ScoreTable<DigInput, DigSnapshot>> table) {
        MatchSession session = new MatchSession(new Wire(connection), title, invitation, bot);
        session.rankIn(table);
        Keeper keeper = new Keeper(saves, new KeptMatch(connection.match(), table));
        try {
            return new Sitting(DigWindow.open(session), Optional.of(keeper)).endingWith(() -> {
                session.leave();
                connection.close();
            });
        } catch (RuntimeException noWindow) {
            connection.close();
            throw noWindow;
        }
    }

    private record Wire(Connection connection) implements MatchSession.Link {
        @Override
        public Match match() {
            return connection.match();
        }

        @Override
        public void tick(double seconds, DigInput input) {
            connection.tick(seconds, input);
        }

        @Override
        public Optional<String> failure() {
            return connection.failure();
        }
    }

    record KeptMatch(Match match, Optional<ScoreTable<DigInput, DigSnapshot>> table) implements Keeper.Game {
        @Override
        public long moment() {
            return match.hasGame() ? match.confirmed().checksum() : 0;
        }

        @Override
        public boolean isBegun() {
            return match.confirmedStep() > 0;
        }

        @Override
        public boolean canGoOn() {
            return true;
        }

        @Override
        public Supplier<String> save() {
            Replay<DigInput, DigSnapshot> replay = match.replay();
            SavedGame<DigInput, DigSnapshot> save =
                    new SavedGame<>(match.confirmed().snapshot(), Optional.of(replay));
            return () -> DigJson.write(save);
        }

        @Override
        public void settle(Tidings tidings) {
            if (isBegun() && match.confirmed().status() == DigStatus.GAME_OVER) {
                table.ifPresent(scores -> tidings.news().add(scores.offer(match.replay())));
            }
        }

        @Override
        public void announce(Path save, Tidings tidings) {
            if (tidings.news().isEmpty()) {
                tidings.news().add("The match is kept as " + save);
            }
        }
    }
}
