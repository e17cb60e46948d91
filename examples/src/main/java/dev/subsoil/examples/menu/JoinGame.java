package dev.subsoil.examples.menu;

import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.match.MatchOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.dig.window.ReplaySession;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.net.Connection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The menu's entry that joins a friend's match, and lists past matches. */
final class JoinGame implements MenuGame {
    private static final Setting PART = Setting.of("Your part", "play", "watch");

    private final Saves matches;

    JoinGame(Saves matches) {
        this.matches = matches;
    }

    @Override
    public String title() {
        return "Join a match";
    }

    @Override
    public String blurb() {
        return "Type or paste the address and the code that your host's window shows. To be the host, choose a game and set its players.";
    }

    @Override
    public Setting difficulty() {
        return PART;
    }

    @Override
    public Wording wording() {
        return Wording.OF_MATCHES;
    }

    @Override
    public void drawIcon(Pen pen) {
        pen.line(-20, -16, 20, 16, 6, 0xFFF6E8);
        Livery.AMBER.badge(pen.at(-22, -18).scaled(1.3));
        Livery.BLUE.badge(pen.at(22, 18).scaled(1.3));
    }

    @Override
    public void drawPreview(Picture picture) {
        DigGame.drawScene(picture, DigPresets.saltglowPreset().withPlayers(4), title());
    }

    @Override
    public Sitting play(Setup setup, long seed) {
        return play(setup, Long.toString(seed));
    }

    @Override
    public Sitting play(Setup setup, String typed) {
        Invitation invitation = Invitation.parse(typed);
        MatchOptions options = setup.index(PART) == 0
                ? MatchOptions.defaults()
                : MatchOptions.defaults().asSpectator();
        return MatchWindow.open(
                Connection.join(invitation.address(), invitation.code(), options, 0),
                "Match",
                false,
                "",
                matches,
                Optional.empty());
    }

    @Override
    public Records records(Setup setup) {
        List<String> problems = new ArrayList<>();
        return new Records(
                Records.list(matches, JoinGame::describe, problems::add), Optional.empty(), List.of(), problems);
    }

    private static Records.Row describe(Path match) {
        DigSnapshot end = UserFiles.readText(match, DigJson::readSnapshot);
        return new Records.Row(
                end.config().players() + " players",
                end.state()
                        .winner()
                        .map(seat -> "player " + (seat + 1) + " won")
                        .orElse(String.format(
                                Locale.ROOT,
                                "%,d points, round %d",
                                end.state().score(),
                                end.state().round())),
                Folder.writtenAt(match),
                () -> new Sitting(
                        DigWindow.open(
                                new ReplaySession("Match replay", UserFiles.readText(match, DigJson::readReplay))),
                        Optional.empty()));
    }
}
