package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.window.Keyboard;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a short dig game as the menu does, without its window. */
class DigGameTest {
    @TempDir
    Path folder;

    private final Keyboard keys = new Keyboard();
    private DigGame game;

    @BeforeEach
    void makeAGameOfOneLife() {
        game = new DigGame(
                new DigGame.Cover("Test", "", pen -> {}),
                seed -> DigPresets.saltglowPreset().withLives(1).withSeed(seed),
                new Folder(folder),
                List.of());
    }

    @Test
    void aGameThatIsLeftAndContinuedEndsAsOneVerifiedScore() throws IOException {
        DigKeeper first = dug("arcade", 5, 60);
        assertThat(first.leave().news()).containsExactly("Your game is saved.");
        assertThat(game.records("easy").saves())
                .singleElement()
                .extracting(Records.Row::heading)
                .isEqualTo("Round 1");

        DigKeeper second = game.resume(only("saves"));
        assertThat(second.session().game().checksum())
                .isEqualTo(first.session().game().checksum());
        long score = lose(second);

        assertThat(second.leave().news()).containsExactly("That is your best on arcade!");
        assertThat(headings("arcade")).containsExactly(Long.toString(score));
        assertThat(game.records("arcade").scores().get(0).detail()).isEqualTo("seed 5");
        assertThat(headings("normal")).isEmpty();
        assertThat(folder.resolve("saves")).isEmptyDirectory();
    }

    @Test
    void aNewGameLeavesTheSaveOfAnOldOneAlone() {
        dug("normal", 1, 60).leave();
        dug("normal", 2, 90).leave();

        assertThat(game.records("normal").saves()).hasSize(2);
    }

    @Test
    void loadingAnotherGameWithF9SavesTheOneInPlay() {
        dug("normal", 1, 60).session().press(KeyEvent.VK_F5);
        DigKeeper other = dug("normal", 2, 90);

        other.session().press(KeyEvent.VK_F9);
        other.session().press(KeyEvent.VK_F9);

        assertThat(other.session().game().config().seed()).isEqualTo(1);
        assertThat(game.records("normal").saves()).hasSize(2);
    }

    @Test
    void playingAgainKeepsTheScoreOnce() {
        DigKeeper keeper = dug("normal", 1, 60);
        long score = lose(keeper);
        keeper.session().press(KeyEvent.VK_F5);

        keeper.session().press(KeyEvent.VK_ENTER);
        assertThat(headings("normal")).containsExactly(Long.toString(score));

        keeper.session().press(KeyEvent.VK_F9);
        assertThat(keeper.leave().news()).last().isEqualTo("That game is ranked already.");
        assertThat(headings("normal")).hasSize(1);
    }

    @Test
    void aGameThatUsedAContinueIsRankedAndSaysSo() {
        game = new DigGame(
                new DigGame.Cover("Test", "", pen -> {}),
                seed -> DigPresets.saltglowPreset()
                        .withLives(1)
                        .withContinues(1)
                        .withSeed(seed),
                new Folder(folder),
                List.of());
        DigKeeper keeper = dug("normal", 5, 60);
        lose(keeper);
        keeper.session().press(KeyEvent.VK_C);
        keeper.session().advance(0.1, keys);
        assertThat(keeper.session().game().lives()).isOne();
        lose(keeper);
        keeper.leave();

        assertThat(game.records("normal").problems()).isEmpty();
        assertThat(game.records("normal").scores()).map(Records.Row::detail).containsExactly("seed 5, continued");
    }

    @Test
    void theBestFiveAreListedInOrder() {
        List<Long> scores = new ArrayList<>();
        for (int steps : List.of(60, 180, 30, 120, 90, 150, 20)) {
            DigKeeper keeper = dug("arcade", steps, steps);
            scores.add(lose(keeper));
            keeper.leave();
        }

        assertThat(headings("arcade"))
                .containsExactlyElementsOf(scores.stream()
                        .sorted(Comparator.reverseOrder())
                        .limit(5)
                        .map(String::valueOf)
                        .toList());
    }

    @Test
    void theBotEarnsNoPlaceEvenThroughASave() throws IOException {
        DigKeeper first = dug("normal", 1, 60);
        first.session().toggleBot();
        first.session().advance(0.1, keys);
        first.leave();
        DigKeeper second = game.resume(only("saves"));

        lose(first);
        lose(second);

        assertThat(first.leave().news()).last().asString().contains("bot");
        assertThat(second.leave().news()).last().asString().contains("not ranked");
        assertThat(headings("normal")).isEmpty();
    }

    @Test
    void aReplayWithARaisedScoreOrInAHarderFolderIsReportedAndKept() throws IOException {
        DigKeeper keeper = dug("easy", 1, 60);
        lose(keeper);
        keeper.leave();
        Path file = only("scores/easy");
        Replay<DigInput, DigSnapshot> honest = keeper.session().replay();
        Path moved = folder.resolve("scores/arcade/moved.json");
        SaveFiles.write(moved, DigJson.write(honest));
        SaveFiles.write(
                file,
                DigJson.write(Replay.of(
                        honest.start(),
                        honest.inputs(),
                        honest.checksums(),
                        new Outcome("game-over", 99_999),
                        false,
                        false)));

        assertThat(headings("easy")).isEmpty();
        assertThat(headings("arcade")).isEmpty();
        assertThat(game.records("easy").problems()).singleElement().asString().startsWith(file + " does not verify");
        assertThat(game.records("arcade").problems()).singleElement().asString().startsWith(moved + " does not verify");
        assertThat(file).exists();
    }

    @Test
    void aDamagedFileIsNamedAndHidesNoOther() throws IOException {
        dug("normal", 1, 60).leave();
        Path cut = folder.resolve("saves/cut.json");
        SaveFiles.write(cut, SaveFiles.read(only("saves")).substring(0, 500));
        Path noise = folder.resolve("scores/normal/noise.json");
        SaveFiles.write(noise, new byte[] {0, -1, 7, -128, 3});

        Records records = game.records("normal");

        assertThat(records.saves()).hasSize(1);
        assertThat(records.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).startsWith(cut.toString()),
                        problem -> assertThat(problem).startsWith(noise.toString()));
    }

    @Test
    void aSaveStaysUntilItsScoreHasBeenWritten() throws IOException {
        dug("normal", 1, 60).leave();
        Path save = only("saves");
        Files.writeString(folder.resolve("scores"), "a file where the folder should be");
        DigKeeper keeper = game.resume(save);
        lose(keeper);

        assertThat(keeper.leave().problems()).singleElement().asString().contains("cannot be written");
        assertThat(save).exists();
    }

    /** Starts a game, and digs down for some steps. */
    private DigKeeper dug(String level, long seed, int steps) {
        DigKeeper keeper = game.start(level, seed);
        DigCombat live = keeper.session().game();
        while (live.status() != DigStatus.PLAYING) {
            live.step(DigInput.NONE);
        }
        for (int step = 0; step < steps; step++) {
            live.step(DigInput.of(Direction.DOWN, false));
        }
        return keeper;
    }

    /** Stands still until the creatures come, and returns the score. */
    private static long lose(DigKeeper keeper) {
        DigCombat live = keeper.session().game();
        while (live.status() != DigStatus.GAME_OVER && live.stepCount() < 100_000) {
            live.step(DigInput.NONE);
        }
        return live.score();
    }

    private List<String> headings(String level) {
        return game.records(level).scores().stream()
                .map(row -> row.heading().replace(",", ""))
                .toList();
    }

    private Path only(String subfolder) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(subfolder))) {
            List<Path> json =
                    files.filter(file -> file.toString().endsWith(".json")).toList();
            assertThat(json).hasSize(1);
            return json.get(0);
        }
    }
}
