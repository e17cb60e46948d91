package dev.subsoil.examples.mines.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.view.Tile;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        MinesweeperGame fair =
                MinesweeperGame.create(BoardConfig.beginner().withSeed(1).withNoGuess(true));
        Player follower = new Player(fair, controls, event -> {});
        for (int turn = 0; turn < 100; turn++) {
            follower.press(KeyEvent.VK_SPACE, ' ');
            IntStream.range(0, 3).forEach(stage -> follower.press(KeyEvent.VK_H, 'h'));
        }
        assertThat(fair.status()).isEqualTo(BoardStatus.WON);
        assertThat(fair.minesLeft()).isEqualTo(10); // Every hint named a cell to open.
    }

    @Test
    void spacePlaysAHintThroughAWrongFlag() {
        game.step(MinesInput.reveal(Cell.of(1, 0)));
        IntStream.range(0, 9).forEach(i -> game.step(MinesInput.toggleFlag(Cell.of(i % 3, i / 3))));
        type("hhh ");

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
        assertThat(player.wantsToLeave()).isFalse();
        type("z");
        assertThat(player.wantsToLeave()).isTrue();
    }

    @Test
    void modifiersAndAHeldKeyAreNotTheBossKey() {
        HeldKeys keys = new HeldKeys();
        assertThat(keys.press(KeyEvent.VK_CAPS_LOCK, KeyEvent.CHAR_UNDEFINED)).isFalse();
        assertThat(keys.press(KeyEvent.VK_SHIFT, KeyEvent.CHAR_UNDEFINED)).isFalse();
        assertThat(List.of(keys.press(KeyEvent.VK_X, 'x'), keys.press(KeyEvent.VK_X, 'x')))
                .containsExactly(true, false);
        keys.release(KeyEvent.VK_X);
        assertThat(keys.press(KeyEvent.VK_X, 'x')).isTrue();
        assertThat(List.of(keys.press(KeyEvent.VK_U, 'u'), keys.press(KeyEvent.VK_U, 'u')))
                .containsOnly(true);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 0, 2", "0, 2, 2, 0", "2, 0, 0, 2", "2, 0, 2, 0"})
    void bothButtonsAreOneChordAndChangeNoFlag(int firstDown, int secondDown, int firstUp, int secondUp) {
        Gestures mouse = new Gestures(controls, player::click);
        player.click(0, Cell.of(1, 0));
        player.click(2, Cell.of(0, 0));
        for (Cell cell : List.of(Cell.of(0, 0), Cell.of(2, 2), Cell.of(1, 0))) {
            mouse.press(firstDown, cell);
            mouse.press(secondDown, cell);
            mouse.release(firstUp, cell);
            mouse.release(secondUp, cell);
        }
        assertThat(game.view().toText()).isEqualTo("F10\n121\n???");
        assertThat(game.clicks()).isEqualTo(5);
    }

    @Test
    void aFlagGoesWhereItWasPressedAndItsButtonCanJoinAChord() {
        Gestures mouse = new Gestures(controls, player::click);
        player.click(0, Cell.of(1, 0));
        mouse.press(2, Cell.of(0, 0));
        mouse.move(Cell.of(1, 0));
        mouse.press(0, Cell.of(1, 0));
        mouse.release(0, Cell.of(1, 0));
        mouse.release(2, Cell.of(1, 0));
        assertThat(game.view().toText()).isEqualTo("F10\n121\n???");
    }

    @Test
    void aWinShowsEveryMineFlagged() {
        Player winner = new Player(MinesweeperGame.of(Board.parse("*...*")), controls, event -> {});
        winner.click(0, Cell.of(2, 0));
        assertThat(winner.view().toText()).isEqualTo("F101F");
        assertThat(winner.minesLeft()).isZero();
        assertThat(winner.summary().orElseThrow().heading()).isEqualTo("Cleared in 0.000 s");
    }

    @Test
    void spaceFlagsAHintedMineThatHasAQuestionMark() {
        MinesweeperGame marked = MinesweeperGame.of(Board.parse("..*..*.*").withQuestionMarks(true));
        Player follower = new Player(marked, controls, event -> {});
        follower.click(0, Cell.of(0, 0));
        follower.click(0, Cell.of(3, 0));
        follower.click(2, Cell.of(2, 0));
        follower.click(2, Cell.of(2, 0));
        IntStream.range(0, 3).forEach(stage -> follower.press(KeyEvent.VK_H, 'h'));
        assertThat(follower.hint().get().whole().mines()).contains(Cell.of(2, 0));
        while (follower.cursor().x() > 2) {
            follower.press(KeyEvent.VK_LEFT, KeyEvent.CHAR_UNDEFINED);
        }
        follower.press(KeyEvent.VK_SPACE, ' ');
        assertThat(marked.view().tile(2, 0)).isEqualTo(Tile.FLAG);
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
    void theHintButtonGivesALittleMoreEachTimeAndThenPlaysIt() {
        Player learner = new Player(MinesweeperGame.of(Board.parse("..*..*.*")), controls, event -> {});
        learner.click(0, Cell.of(0, 0));
        learner.click(0, Cell.of(3, 0));
        List<String> labels = new ArrayList<>();
        for (int click = 0; click < 4; click++) {
            assertThat(learner.game().board().isRevealed(Cell.of(4, 0))).isFalse();
            assertThat(learner.cursor()).isEqualTo(Cell.of(click < 3 ? 3 : 4, 0));
            labels.add(Tool.HINT.label(learner));
            learner.use(Tool.HINT);
        }
        assertThat(labels).containsExactly("Hint", "Why?", "Answer", "Play it");
        assertThat(learner.game().board().isRevealed(Cell.of(4, 0))).isTrue();
    }

    @Test
    void aLossIsSummedUpAndItsButtonsChange() {
        player.click(0, Cell.of(1, 0));
        game.tick(2, MinesInput.NONE);
        player.click(0, Cell.of(0, 0));
        Summary loss = player.summary().orElseThrow();
        assertThat(loss.heading()).isEqualTo("A mine, with 6 safe cells to go");
        assertThat(loss.figures()).map(Summary.Figure::value).first().isEqualTo("0 of 2");
        assertThat(loss.standing()).isEqualTo("You have won 0 of 1 like it.");
        assertThat(Tool.row(game)).contains(Tool.RETRY, Tool.REVIEW).doesNotContain(Tool.HINT);

        player.use(Tool.RETRY);
        assertThat(player.summary()).isEmpty();
        player.click(0, Cell.of(2, 0));
        player.click(0, Cell.of(0, 2));
        assertThat(player.summary().orElseThrow().standing()).contains("practice");
    }

    @Test
    void withoutABossKeyOnlyEscapeLeaves() {
        controls.bossKey = false;
        type("xxzz");
        assertThat(player.wantsToLeave()).isFalse();
        player.press(KeyEvent.VK_ESCAPE, (char) 27);
        assertThat(player.wantsToLeave()).isTrue();
    }

    @Test
    void theCursorPassesOverHolesAndRoundTheEdge() {
        BoardConfig ring =
                BoardConfig.of(3, 3, 1).withShape("...", ".X.", "...").withWrap(true);
        Player walker = new Player(MinesweeperGame.create(ring), controls, event -> {});
        List<Cell> path = new ArrayList<>();
        for (int key : List.of(KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT)) {
            walker.press(key, KeyEvent.CHAR_UNDEFINED);
            path.add(walker.cursor());
        }
        assertThat(path).containsExactly(Cell.of(0, 1), Cell.of(2, 1), Cell.of(0, 1));
    }
}
