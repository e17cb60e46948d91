package dev.subsoil.examples.dig.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.Games;
import dev.subsoil.examples.dig.check.Rounds;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A newcomer is told what to do before anything can hurt them, and how they did at the end. */
class OpeningAndEndingTest {
    /** Each second of walking right pays 4 points, and the only life lasts three. */
    private static final DigCombatConfig ORCHARD =
            Rounds.of("P" + "c".repeat(20), "cherries", "\"timeLimit\": 3").withLives(1);

    private final Keyboard keys = new Keyboard();

    @TempDir
    Path folder;

    @Test
    void theFirstRoundWaitsForAKeyThatIsMeantForTheGame() {
        LiveSession session = SessionsTest.live(Games.config("saltglow", 1), folder);
        session.press(KeyEvent.VK_ALT);
        session.press(KeyEvent.VK_M);
        session.advance(60, keys);

        assertThat(session.game().stepCount()).isZero();
        assertThat(session.caption().details())
                .contains("The arrows, or W A S D, move and dig.", "Press any key to begin.");

        session.press(KeyEvent.VK_LEFT);
        session.advance(1, keys);

        assertThat(session.game().stepCount()).isEqualTo(60);
        assertThat(session.caption().banner()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            saltglow                | To win the round, defeat every creature.
            games/honey-seam.json   | To win the round, defeat every creature, or take every glowcap, or spell WAX.
            games/brass-barrow.json | To win the round, find the key and reach the door.
            """)
    void theGoalIsTheRoundsOwn(String game, String goal) {
        assertThat(SessionsTest.live(Games.config(game, 1), folder)
                        .caption()
                        .details()
                        .get(0))
                .startsWith(goal);
    }

    @Test
    void theGoalTellsOfAQuotaAndOfTheClock() {
        assertThat(SessionsTest.live(Rounds.of("P**H", "exit", "\"timeLimit\": 90"), folder)
                        .caption()
                        .details())
                .startsWith("To win the round, collect 2 gems and reach the hatch. You have 90 seconds.");
    }

    @Test
    void aDesignerCanWordTheGoalAndAddKeys() {
        DigCombatConfig config =
                Rounds.of("P.E", "exit", "\"properties\": {\"goal\": \"Get out!\", \"key Q\": \"give-up\"}");

        assertThat(SessionsTest.live(config, folder).caption().details())
                .startsWith("Get out!")
                .contains("Q: give-up")
                .noneMatch(line -> line.contains("Space"));
    }

    @Test
    @Timeout(30)
    void gameOverShowsTheScoreItsRankAndTheBest() throws InterruptedException {
        assertThat(ending(0.5)).startsWith("You scored 2.", "That is your best on arcade!", "It is the first.");
        assertThat(ending(0.75)).startsWith("You scored 3.", "That is your best on arcade!", "The best was 2.");
        assertThat(ending(0.25)).startsWith("You scored 1.", "That is number 3 on arcade.", "The best is 3.");
        assertThat(ending(0)).startsWith("You scored 0.", "That game is not ranked: the score is 0.", "The best is 3.");
    }

    /** Walks for some seconds, and returns what game over then says. The score is stored as the window closes. */
    private List<String> ending(double seconds) throws InterruptedException {
        LiveSession session = SessionsTest.live(ORCHARD, folder);
        session.press(KeyEvent.VK_ENTER);
        Keyboard right = new Keyboard();
        right.press(KeyEvent.VK_RIGHT);
        session.advance(seconds, right);
        session.advance(5, keys);
        assertThat(session.game().status()).isEqualTo(DigStatus.GAME_OVER);
        List<String> lines = session.caption().details();
        for (; lines.contains("Ranking..."); lines = session.caption().details()) {
            Thread.sleep(5);
        }
        session.kept().keeper().store();
        return lines;
    }
}
