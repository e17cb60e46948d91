package dev.subsoil.examples.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private final MinesweeperGame game = MinesweeperGame.of(Board.parse("*..\n...\n..*"));
    private final Controls controls = new Controls();
    private final Player player = new Player(game, controls, event -> {});

    private void type(String keys) {
        keys.chars().forEach(key -> {
            int arrow = "<^>v".indexOf(key);
            player.press(arrow >= 0 ? KeyEvent.VK_LEFT + arrow : Character.toUpperCase(key), (char) key);
        });
    }

    @Test
    void theKeyboardAloneWinsAndNeverCountsAsTheBossKey() {
        type(" <<^^f>>vvfuypp<^ ");
        assertThat(game.status()).isEqualTo(BoardStatus.WON);
        assertThat(player.wantsToLeave()).isFalse();
    }

    @Test
    void spacePlaysEachHintAndSoNeverSetsOffAProvenMine() {
        MinesweeperGame fair = MinesweeperGame.create(BoardConfig.beginner().withNoGuess(true));
        Player follower = new Player(fair, controls, event -> {});
        for (int turn = 0; turn < 100; turn++) {
            follower.press(KeyEvent.VK_SPACE, ' ');
            follower.press(KeyEvent.VK_H, 'h');
        }
        assertThat(fair.status()).isEqualTo(BoardStatus.WON);
        assertThat(fair.minesLeft()).isEqualTo(10); // Every hint named a cell to open.
    }

    @Test
    void spacePlaysAHintThroughAWrongFlag() {
        game.step(MinesInput.reveal(Cell.of(1, 0)));
        IntStream.range(0, 9).forEach(i -> game.step(MinesInput.toggleFlag(Cell.of(i % 3, i / 3))));
        type("h ");

        assertThat(game.board().isRevealed(player.cursor())).isTrue();
    }

    @Test
    void theButtonsCanBeSwappedAndAClickOnANumberChords() {
        controls.revealButton = 2;
        controls.flagButton = 0;
        player.click(2, Cell.of(1, 0));
        player.click(0, Cell.of(0, 0));
        player.click(2, Cell.of(1, 0));
        assertThat(game.view().toText()).isEqualTo("F10\n121\n???");
    }

    @Test
    void onlyARestartResetsTheBossKeyCount() {
        type("xRx ");
        player.press(KeyEvent.VK_SHIFT, KeyEvent.CHAR_UNDEFINED);
        assertThat(player.wantsToLeave()).isFalse();
        type("z");
        assertThat(player.wantsToLeave()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"h", "o"})
    void aHintOrTheOddsMarkTheGameAndVanishInAPause(String key) {
        type(" " + key);
        assertThat(game.isAssisted()).isTrue();
        assertThat(player.hint().isPresent() || player.odds().isPresent()).isTrue();
        type("p");
        assertThat(player.hint().isPresent() || player.odds().isPresent()).isFalse();
    }

    @Test
    void aLargeBoardScrollsToTheCursorAndClicksLandOnWhatIsShown() {
        Viewport viewport = new Viewport(2000, 2000);
        viewport.fit(new Rectangle(10, 20, 180, 90));
        viewport.bringIntoSight(Cell.of(1999, 100));
        assertThat(viewport.cellAt(new Point(189, 109))).contains(Cell.of(1999, 100));
        assertThat(viewport.cellAt(new Point(9, 50))).isEmpty();
    }
}
