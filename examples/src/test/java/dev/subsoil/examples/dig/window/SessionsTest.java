package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.keeping.Folder;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionsTest {
    private final Keyboard keys = new Keyboard();

    @TempDir
    Path folder;

    @Test
    void theNewestDirectionWinsAndTheOlderOneReturns() {
        keys.press(KeyEvent.VK_LEFT);
        keys.press(KeyEvent.VK_W);
        assertThat(keys.input(Pad.LONE).move()).contains(Direction.UP);

        keys.release(KeyEvent.VK_W);
        keys.endFrame();
        assertThat(keys.input(Pad.LONE).move()).contains(Direction.LEFT);
    }

    @Test
    void aTapBetweenTwoFramesCountsOnce() {
        keys.press(KeyEvent.VK_SPACE);
        keys.release(KeyEvent.VK_SPACE);
        assertThat(keys.input(Pad.LONE).fire()).isTrue();

        keys.endFrame();
        assertThat(keys.input(Pad.LONE)).isSameAs(DigInput.NONE);
    }

    @Test
    void holdingRGoesBackAtTwiceTheSpeedAndStopsAtTheStart() {
        LiveSession session = live();
        session.advance(4, keys);
        long earlier = session.game().checksum();
        session.advance(2, keys);
        keys.press(KeyEvent.VK_R);

        session.advance(1, keys);
        assertThat(session.game().checksum()).isEqualTo(earlier);
        assertThat(session.kept().recorder().replay().verify(newGame()).message())
                .startsWith("verified")
                .contains("rewound");
        session.advance(60, keys);
        assertThat(session.game().stepCount()).isZero();
    }

    @Test
    void losingTheFocusPausesUntilP() {
        LiveSession session = live();
        session.loseFocus();
        session.advance(1, keys);
        assertThat(session.game().stepCount()).isZero();

        session.press(KeyEvent.VK_P);
        session.advance(1, keys);
        assertThat(session.game().stepCount()).isEqualTo(60);
    }

    @Test
    void aQuickSaveLoadsInALaterSession() {
        LiveSession first = live();
        first.advance(6, keys);
        first.press(KeyEvent.VK_F5);
        LiveSession second = live();
        second.press(KeyEvent.VK_F9);

        assertThat(second.game().snapshot()).isEqualTo(first.game().snapshot());
    }

    @Test
    void theRecordingRunsOnThroughAQuickSaveAndGoingBackToOneCountsAsARewind() {
        LiveSession first = live();
        first.advance(2, keys);
        first.press(KeyEvent.VK_F5);
        LiveSession second = live();
        second.press(KeyEvent.VK_F9);
        second.advance(1, keys);
        assertThat(second.kept().recorder().replay().verify(newGame()).message())
                .startsWith("verified")
                .endsWith("after 180 steps");

        second.press(KeyEvent.VK_F9);
        assertThat(second.kept().recorder().replay().verify(newGame()).message())
                .endsWith("after 120 steps; the recording was rewound");
    }

    @Test
    void aFailedLoadSaysWhyAndKeepsTheGame() {
        LiveSession session = live();
        session.advance(1, keys);
        session.press(KeyEvent.VK_F9);

        assertThat(session.caption().footer()).contains("no such file");
        assertThat(session.game().stepCount()).isEqualTo(60);
    }

    @Test
    void enterStartsAgainOnlyAfterGameOver() {
        LiveSession session = live();
        session.advance(1, keys);
        session.press(KeyEvent.VK_ENTER);
        assertThat(session.game().stepCount()).isEqualTo(60);

        session.advance(1200, keys);
        session.press(KeyEvent.VK_ENTER);
        assertThat(session.game().checksum()).isEqualTo(newGame().checksum());
    }

    @Test
    void theViewerSeeksBothWaysAndKeepsWithinTheReplay() {
        LiveSession played = live();
        played.handToBot();
        played.advance(6, keys);
        long halfway = played.game().checksum();
        played.advance(6, keys);
        ReplaySession viewer =
                new ReplaySession("Replay", played.kept().recorder().replay());

        viewer.point(1.5);
        assertThat(viewer.game().checksum()).isEqualTo(played.game().checksum());
        viewer.point(0.5);
        assertThat(viewer.game().checksum()).isEqualTo(halfway);
        viewer.press(KeyEvent.VK_LEFT);
        viewer.press(KeyEvent.VK_UP);
        viewer.advance(1, keys);
        assertThat(viewer.game().stepCount()).isEqualTo(360 - 300 + 120);
        viewer.press(KeyEvent.VK_LEFT);
        assertThat(viewer.game().stepCount()).isZero();
    }

    private LiveSession live() {
        LiveSession session = live(DigPresets.saltglowPreset(), folder);
        session.press(KeyEvent.VK_ENTER);
        return session;
    }

    static LiveSession live(DigCombatConfig config, Path folder) {
        DigCombat game = DigCombat.createDigCombat(config);
        DigShelf shelf = new DigShelf("Game", new Folder(folder), List.of(), config::withSeed);
        return new LiveSession(new KeptGame(shelf, new Resumed<>(game, Recorder.start(game)), null), warning -> {});
    }

    private static DigCombat newGame() {
        return DigCombat.createDigCombat(DigPresets.saltglowPreset());
    }
}
