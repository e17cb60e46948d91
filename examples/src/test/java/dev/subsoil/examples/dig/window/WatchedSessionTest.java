package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.field.Terrain;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedSessionTest {
    private static final String BASE = """
            {"extends": "saltglow", "timings": {"readySeconds": 0}, "player": {"speed": %s},
             "field": {"symbols": {"P": {"player": true}, "$": {"item": "coin"}, "E": {"item": "exit"}}},
             "itemKinds": {"coin": {"score": 7}, "exit": {"clears": true}}}
            """;

    private final Keyboard keys = new Keyboard();
    private final List<String> log = new ArrayList<>();
    private WatchedSession session;
    private double x;

    @TempDir
    Path folder;

    @BeforeEach
    void walkALittle() {
        SaveFiles.write(folder.resolve("base.json"), BASE.formatted("2"));
        draw("P$......", "########");
        Path file = folder.resolve("game.json");
        LiveSession live = SessionsTest.live(DigJson.readConfig(file), folder);
        session = new WatchedSession(live, onFile -> DigJson.readConfig(file, List.of(), onFile), log::add);
        keys.press(KeyEvent.VK_RIGHT);
        session.press(KeyEvent.VK_RIGHT);
        session.advance(1.5, keys);
        keys.releaseAll();
        keys.endFrame();
        x = session.game().playerX();
        assertThat(x).isGreaterThan(2);
    }

    @Test
    void aNewWallShowsAndThePlayerStaysPut() {
        draw("P$......", "#######X");
        look();

        assertThat(session.game().field().terrain(Cell.of(7, 1))).isEqualTo(Terrain.BEDROCK);
        assertThat(session.game().playerX()).isEqualTo(x);
        assertThat(session.caption().footer()).isEqualTo("Reloaded, and kept the moment in round 1.");
    }

    @Test
    void aNewItemRestartsTheRoundAndSaysWhy() {
        long score = session.game().score();
        draw("P$......", "#######$");
        look();

        assertThat(session.game().playerX()).isZero();
        assertThat(session.game().score()).isPositive().isEqualTo(score);
        assertThat(session.caption().footer()).contains("restarted round 1: the round has other items");
    }

    @Test
    void aMistakeInTheBaseIsShownOnceAndHoldsTheGameUntilItIsMended() throws IOException {
        Files.writeString(folder.resolve("base.json"), BASE.formatted("310"));
        long step = session.game().stepCount();
        look();
        look();

        assertThat(session.caption().details()).singleElement().asString().contains("base.json", "310", "line 1");
        assertThat(log).hasSize(1);
        assertThat(session.game().stepCount()).isEqualTo(step);

        Files.writeString(folder.resolve("base.json"), BASE.formatted("3"));
        look();

        assertThat(session.caption().banner()).isEmpty();
        assertThat(session.game().config().player().speed()).isEqualTo(3);
        assertThat(session.game().playerX()).isEqualTo(x);
    }

    @Test
    void aFileThatGoesAndComesBackIsPickedUp() throws IOException {
        Files.delete(folder.resolve("base.json"));
        look();
        assertThat(session.caption().details()).singleElement().asString().contains("base.json");

        SaveFiles.write(folder.resolve("base.json"), BASE.formatted("5"));
        look();
        assertThat(session.game().config().player().speed()).isEqualTo(5);
    }

    @Test
    void aQuickSaveFromBeforeAnEditLoadsIntoTheEditedGame() {
        session.press(KeyEvent.VK_F5);
        SaveFiles.write(folder.resolve("base.json"), BASE.formatted("5"));
        look();
        session.press(KeyEvent.VK_G);
        look();
        session.press(KeyEvent.VK_F9);

        assertThat(session.game().lives()).isEqualTo(3);
        assertThat(session.game().config().player().speed()).isEqualTo(5);
    }

    @Test
    void turningToTheEditorPausesWithNoBannerOverTheRound() {
        session.loseFocus();

        assertThat(session.caption().banner()).isEmpty();
        assertThat(session.caption().footer()).contains("Paused");
    }

    @Test
    void aRoundThatCannotBeWonHoldsTheGameUntilEnterOrTheMend() {
        long step = session.game().stepCount();
        draw("P$......", "XXXXXXXX");
        look();

        assertThat(session.caption().details())
                .containsExactly("rounds[0] (round 1) cannot be won: bedrock seals off the exit \"exit\" at (7,2).")
                .isEqualTo(log);
        assertThat(session.game().stepCount()).isEqualTo(step);

        session.press(KeyEvent.VK_ENTER);
        look();

        assertThat(session.game().stepCount()).isGreaterThan(step);
        assertThat(session.caption().banner()).isEmpty();
    }

    private void draw(String top, String bottom) {
        SaveFiles.write(folder.resolve("game.json"), """
                {"extends": "base.json", "loopFrom": 0, "rounds": [{"map": ["%s", "%s", "#######E"]}]}
                """.formatted(top, bottom));
    }

    private void look() {
        session.advance(0.25, keys);
    }
}
