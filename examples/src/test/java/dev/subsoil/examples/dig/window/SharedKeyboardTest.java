package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedKeyboardTest {
    private static final DigCombatConfig TWO = DigPresets.saltglowPreset().withPlayers(2);

    private final Keyboard keys = new Keyboard();

    @TempDir
    Path folder;

    @Test
    void aNewGameNamesTheKeysAndWaits() {
        LiveSession session = SessionsTest.live(TWO, folder);
        session.advance(1, keys);

        assertThat(session.game().stepCount()).isZero();
        assertThat(session.caption().details()).anyMatch(line -> line.startsWith("Player 2: the arrows"));
    }

    @Test
    void eachPlayerHasKeysOfTheirOwn() {
        LiveSession session = playing(TWO.withPlayers(4));
        List.of(KeyEvent.VK_A, KeyEvent.VK_DOWN, KeyEvent.VK_PERIOD, KeyEvent.VK_H, KeyEvent.VK_NUMPAD6)
                .forEach(keys::press);
        session.advance(0.1, keys);

        assertThat(session.kept().recorder().replay().inputs())
                .endsWith(DigInput.ofSeats(
                        DigInput.of(Direction.LEFT, false),
                        DigInput.of(Direction.DOWN, true),
                        DigInput.of(null, true),
                        DigInput.of(Direction.RIGHT, false)));
    }

    @Test
    void aPlayerDropsOutByAKeyAndComesBackByFiring() {
        LiveSession session = playing(TWO);
        session.press(KeyEvent.VK_F2);
        session.advance(0.1, keys);
        assertThat(session.game().isSeated(1)).isFalse();

        keys.press(KeyEvent.VK_PERIOD);
        session.advance(0.1, keys);
        assertThat(session.game().isSeated(1)).isTrue();
    }

    @Test
    void shiftGivesACommandForTheSecondPlayerAndVersusNamesItsWinner() {
        LiveSession session = playing(TWO.withVersus(true).withLives(1));
        keys.press(KeyEvent.VK_SHIFT);
        keys.endFrame();
        session.press(KeyEvent.VK_G);
        keys.release(KeyEvent.VK_SHIFT);
        session.advance(10, keys);

        assertThat(session.caption().banner()).isEqualTo("PLAYER 1 WINS");
        assertThat(session.kept().keeper().store().headline()).isEqualTo("Player 1 won.");
    }

    @Test
    void theBotTakesTheSecondSeatAndLeavesTheFirstToItsPlayer() {
        LiveSession session = playing(TWO);
        session.press(KeyEvent.VK_B);
        keys.press(KeyEvent.VK_S);
        int before = session.kept().recorder().replay().length();
        for (int frame = 0; frame < 100; frame++) {
            session.advance(0.01, keys);
        }

        List<DigInput> inputs = session.kept().recorder().replay().inputs();
        assertThat(inputs.subList(before, inputs.size()))
                .allMatch(input -> input.seat(0).equals(DigInput.of(Direction.DOWN, false)))
                .anyMatch(input -> input.seat(1).move().isPresent());
    }

    @Test
    void aGameOfTwoHasATableOfItsOwn() {
        LiveSession session = playing(TWO.withLives(1));
        keys.press(KeyEvent.VK_DOWN);
        session.advance(1, keys);
        keys.releaseAll();
        keys.endFrame();
        session.advance(1200, keys);

        assertThat(session.kept().keeper().store().headline()).isEqualTo("That is your best on normal, 2 players!");
        assertThat(folder.resolve("scores/normal-2-players")).isNotEmptyDirectory();
    }

    private LiveSession playing(DigCombatConfig config) {
        LiveSession session = SessionsTest.live(config, folder);
        session.press(KeyEvent.VK_ENTER);
        while (session.game().status() != DigStatus.PLAYING) {
            session.advance(1.0 / DigCombat.STEPS_PER_SECOND, keys);
        }
        return session;
    }
}
