package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.window.DigShelf;
import dev.subsoil.examples.dig.window.Keyboard;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Tidings;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays a short dig game as the menu does, without its window. */
class DigGameTest {
    private static final DigCombatConfig ONE_LIFE = DigPresets.saltglowPreset().withLives(1);

    @TempDir
    Path folder;

    private final Keyboard keys = new Keyboard();
    private DigGame game;

    @BeforeEach
    void makeAGameOfOneLife() {
        play(ONE_LIFE);
    }

    @Test
    void aGameThatIsLeftAndContinuedEndsAsOneVerifiedScore() {
        LiveSession first = dug("arcade", 5, 60);
        assertThat(leave(first).headline()).isEqualTo("Your game is saved.");
        assertThat(folder.resolve("saves").toFile().list()).hasSize(1);

        LiveSession second = game.resume(only("saves"));
        assertThat(second.game().checksum()).isEqualTo(first.game().checksum());
        long score = lose(second);

        assertThat(leave(second).headline()).isEqualTo("That is your best on arcade!");
        assertThat(headings("arcade")).containsExactly(Long.toString(score));
        assertThat(details("arcade")).containsExactly("seed 5");
        assertThat(headings("normal")).isEmpty();
        assertThat(folder.resolve("saves")).isEmptyDirectory();
    }

    @Test
    void aGameIsStoredOnceAKeyHasBeenPlayedWhateverItsScore() {
        LiveSession watched = game.start(Setup.USUAL, 1);
        watched.press(KeyEvent.VK_ENTER);
        watched.advance(1, keys);
        assertThat(leave(watched).saves()).isEmpty();

        LiveSession begun = dug("normal", 1, 1);
        assertThat(begun.game().score()).isZero();
        assertThat(leave(begun).saves()).hasSize(1);
    }

    @Test
    void noKeyDiscardsABegunGame() {
        dug("normal", 1, 30).press(KeyEvent.VK_F5);
        LiveSession session = dug("normal", 2, 60);
        long begun = session.game().checksum();

        IntStream.rangeClosed(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_HELP).forEach(session::press);
        leave(session);

        assertThat(savedChecksums()).contains(begun);
    }

    @Test
    void loadingAnEarlierGameOfTheSameSeedStoresTheOneInPlay() {
        LiveSession session = dug("normal", 1, 60);
        session.press(KeyEvent.VK_F5);
        lose(session);
        session.press(KeyEvent.VK_ENTER);
        dig(session, 90);
        long second = session.game().checksum();

        session.press(KeyEvent.VK_F9);
        session.press(KeyEvent.VK_F9);

        assertThat(savedChecksums())
                .containsExactlyInAnyOrder(second, session.game().checksum());
    }

    @Test
    void playingAgainKeepsTheScoreOnce() {
        LiveSession session = dug("normal", 1, 60);
        long score = lose(session);
        session.press(KeyEvent.VK_F5);

        session.press(KeyEvent.VK_ENTER);
        assertThat(headings("normal")).containsExactly(Long.toString(score));

        session.press(KeyEvent.VK_F9);
        assertThat(leave(session).news()).last().isEqualTo("That game is ranked already.");
        assertThat(headings("normal")).hasSize(1);
    }

    @Test
    void aGameOverWithAContinueLeftIsBothAScoreAndASave() {
        play(ONE_LIFE.withContinues(1));
        LiveSession first = dug("normal", 5, 60);
        lose(first);
        assertThat(leave(first).headline()).isEqualTo("That is your best on normal! Your game is saved.");

        LiveSession second = game.resume(only("saves"));
        second.press(KeyEvent.VK_C);
        second.advance(0.1, keys);
        assertThat(second.game().lives()).isOne();
        dig(second, 150);
        lose(second);
        leave(second);

        assertThat(details("normal")).containsExactlyInAnyOrder("seed 5", "continued, seed 5");
        assertThat(folder.resolve("saves")).isEmptyDirectory();
    }

    @Test
    void aQuickSaveOfAGameThatWasLostSinceIsARewind() {
        LiveSession first = dug("normal", 1, 30);
        first.press(KeyEvent.VK_F5);
        lose(first);
        leave(first);

        LiveSession second = game.resume(only("saves"));
        second.press(KeyEvent.VK_P);
        dig(second, 90);
        lose(second);
        leave(second);

        assertThat(details("normal")).containsExactly("rewound, seed 1", "seed 1");
    }

    @Test
    void theBestFiveAreListedInOrder() {
        List<Long> scores = new ArrayList<>();
        for (int steps : List.of(60, 180, 30, 120, 90, 150, 20)) {
            LiveSession session = dug("arcade", steps, steps);
            scores.add(lose(session));
            leave(session);
        }

        assertThat(headings("arcade"))
                .containsExactlyElementsOf(scores.stream()
                        .sorted(Comparator.reverseOrder())
                        .limit(5)
                        .map(String::valueOf)
                        .toList());
    }

    @Test
    void aScoreOfAnOlderEditionIsMarkedAndTakesNobodysPlace() {
        play(ONE_LIFE.withRules(1));
        LiveSession old = dug("normal", 1, 150);
        long oldScore = lose(old);
        leave(old);
        play(ONE_LIFE);
        LiveSession now = dug("normal", 2, 30);

        assertThat(lose(now)).isLessThan(oldScore);
        assertThat(leave(now).headline()).isEqualTo("That is your best on normal!");
        assertThat(details("normal")).containsExactly("seed 2", "edition 1, seed 1");
    }

    @Test
    void theBotEarnsNoPlaceEvenThroughAQuickSave() {
        LiveSession first = dug("normal", 1, 60);
        first.press(KeyEvent.VK_B);
        first.advance(0.1, keys);
        first.press(KeyEvent.VK_F5);
        leave(first);

        for (Path save : files("saves")) {
            LiveSession next = game.resume(save);
            lose(next);
            assertThat(leave(next).news()).containsExactly("That game is not ranked: the player had help.");
        }
        assertThat(headings("normal")).isEmpty();
    }

    @Test
    void aScoreOfZeroIsNotRanked() {
        LiveSession idle = game.start(Setup.USUAL, 1);

        assertThat(lose(idle)).isZero();
        assertThat(leave(idle).news()).containsExactly("That game is not ranked: the score is 0.");
    }

    @Test
    void aReplayWithARaisedScoreOrInAHarderFolderIsReportedAndKept() {
        LiveSession session = dug("easy", 1, 60);
        lose(session);
        leave(session);
        Path file = only("scores/easy");
        Replay<DigInput, DigSnapshot> honest = session.kept().recorder().replay();
        Path moved = folder.resolve("scores/arcade/moved.json");
        SaveFiles.write(moved, DigJson.write(honest));
        Outcome raised = new Outcome("game-over", 99_999);
        SaveFiles.write(
                file,
                DigJson.write(Replay.of(honest.start(), honest.inputs(), honest.checksums(), raised, false, false)));

        assertThat(headings("easy")).isEmpty();
        assertThat(headings("arcade")).isEmpty();
        assertThat(records("easy").problems()).singleElement().asString().startsWith(file + " is not ranked");
        assertThat(records("arcade").problems()).singleElement().asString().startsWith(moved + " is not ranked");
        assertThat(file).exists();
    }

    @Test
    void aDamagedFileIsNamedAndHidesNoOther() {
        leave(dug("normal", 1, 60));
        Path cut = folder.resolve("saves/cut.json");
        SaveFiles.write(cut, SaveFiles.read(only("saves")).substring(0, 500));
        Path noise = folder.resolve("scores/normal/noise.json");
        SaveFiles.write(noise, new byte[] {0, -1, 7, -128, 3});

        Records records = records("normal");

        assertThat(records.saves()).hasSize(1);
        assertThat(records.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith(cut.toString()),
                        problem -> assertThat(problem).startsWith(noise.toString()));
    }

    @Test
    void aDamagedRecordingCostsTheRankAndNotTheGame() {
        LiveSession first = dug("normal", 1, 60);
        leave(first);
        SaveFiles.write(only("saves"), SaveFiles.read(only("saves")).replace("\"inputs\"", "\"inpots\""));

        LiveSession second = game.resume(only("saves"));
        second.advance(60, keys);

        assertThat(second.game().checksum()).isEqualTo(first.game().checksum());
        assertThat(second.caption().footer()).startsWith("The game goes on, but cannot be ranked");
    }

    @Test
    void aSaveStaysUntilItsScoreHasBeenWritten() throws IOException {
        Files.writeString(folder.resolve("scores"), "a file where the folder should be");
        LiveSession session = dug("normal", 1, 60);
        long score = lose(session);
        assertThat(leave(session).problems()).singleElement().asString().contains("cannot be written");

        Files.delete(folder.resolve("scores"));
        leave(game.resume(only("saves")));
        assertThat(headings("normal")).containsExactly(Long.toString(score));
    }

    @Test
    void aWindowWhoseGameCannotBeStoredClosesOnlyWhenAskedAgain() throws IOException {
        Files.writeString(folder.resolve("saves"), "a file where the folder should be");
        LiveSession session = dug("normal", 1, 60);

        assertThat(session.mayClose()).isFalse();
        assertThat(session.caption().footer()).startsWith("This game is not stored");
        assertThat(session.mayClose()).isTrue();
    }

    @Test
    @Timeout(60)
    void checkpointsRenewOneFile() {
        LiveSession session = dug("normal", 1, 30);
        for (int checkpoint = 0; checkpoint < 3; checkpoint++) {
            dig(session, 10);
            while (!savedChecksums().equals(List.of(session.game().checksum()))) {
                session.kept().keeper().checkpoint();
            }
        }

        assertThat(leave(session).saves()).containsExactly(only("saves"));
    }

    @Test
    void aRemovedSaveIsOffTheListButNotDestroyed() {
        leave(dug("normal", 1, 60));
        String text = SaveFiles.read(only("saves"));

        assertThat(records("normal").saves().get(0).remove().get()).hasContent(text);
        assertThat(records("normal").saves()).isEmpty();
    }

    private void play(DigCombatConfig config) {
        game = new DigGame(
                new DigGame.Cover("Test", "", pen -> {}),
                new DigShelf("Test", new Folder(folder), List.of(), config::withSeed),
                MatchWindow.pastMatches(new Folder(folder)));
    }

    private LiveSession dug(String level, long seed, int steps) {
        LiveSession session = game.start(Setup.USUAL.with(DigGame.DIFFICULTY, level), seed);
        session.press(KeyEvent.VK_ENTER);
        dig(session, steps);
        return session;
    }

    /** Waits for play to begin, and digs down for some steps. */
    private void dig(LiveSession session, int steps) {
        while (session.game().status() != DigStatus.PLAYING) {
            session.game().step(DigInput.NONE);
        }
        Keyboard down = new Keyboard();
        down.press(KeyEvent.VK_DOWN);
        session.advance((double) steps / DigCombat.STEPS_PER_SECOND, down);
    }

    /** Stands still until the creatures come, and returns the score. */
    private static long lose(LiveSession session) {
        DigCombat live = session.game();
        while (live.status() != DigStatus.GAME_OVER && live.stepCount() < 100_000) {
            live.step(DigInput.NONE);
        }
        return live.score();
    }

    private static Tidings leave(LiveSession session) {
        return session.kept().keeper().store();
    }

    private Records records(String level) {
        return game.records(Setup.USUAL.with(DigGame.DIFFICULTY, level));
    }

    private List<String> headings(String level) {
        return records(level).scores().stream()
                .map(row -> row.heading().replace(",", ""))
                .toList();
    }

    private List<String> details(String level) {
        return records(level).scores().stream().map(Records.Row::detail).toList();
    }

    private List<Long> savedChecksums() {
        return files("saves").stream()
                .map(file -> DigJson.resume(SaveFiles.read(file)).game().checksum())
                .toList();
    }

    private List<Path> files(String subfolder) {
        return new Folder(folder.resolve(subfolder)).files(problem -> {
            throw new AssertionError(problem);
        });
    }

    private Path only(String subfolder) {
        assertThat(files(subfolder)).hasSize(1);
        return files(subfolder).get(0);
    }
}
