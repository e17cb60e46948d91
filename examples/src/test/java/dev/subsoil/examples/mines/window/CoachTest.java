package dev.subsoil.examples.mines.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.examples.Main;
import dev.subsoil.examples.mines.lesson.Lesson;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.review.Judgement;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.awt.event.KeyEvent;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachTest {
    private final MinesweeperGame game = MinesweeperGame.of(Board.parse(".*...*.*."));
    private final Player player = new Player(game, new Controls(), event -> {});

    private void click(int... columns) {
        IntStream.of(columns).forEach(x -> player.click(0, Cell.of(x, 0)));
    }

    private static String run(int status, String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        assertThat(Main.commandLine().setOut(out).setErr(out).execute(arguments))
                .isEqualTo(status);
        return text.toString().replace("\r", "");
    }

    @Test
    void aFinishedBoardIsReviewedFromItsLastMove() {
        click(0, 2, 8, 3);
        player.press(KeyEvent.VK_V, 'v');
        assertThat(player.coach().takeLesson()).isEmpty();
        assertThat(game.isAssisted()).isFalse();
        click(5);

        player.press(KeyEvent.VK_V, 'v');

        Lesson lesson = player.coach().takeLesson().orElseThrow();
        assertThat(lesson.page().title()).isEqualTo("Move 5 of 5: mistake");
        lesson.turnTo(1);
        lesson.turnToNextRisk();
        assertThat(lesson.page().judgement()).isEqualTo(Judgement.NEEDLESS_GUESS);
        lesson.turnToNextRisk();
        assertThat(lesson.index()).isEqualTo(4);
        assertThat(player.coach().takeLesson()).isEmpty();
    }

    @Test
    void aReviewCoversTheBoardsMovesFromEarlierSittings() {
        var recorder = Recorder.start(game);
        click(0, 1);
        game.step(MinesInput.RETRY);
        click(0, 2, 8);
        Player later = new Player(MinesweeperGame.from(game.snapshot()), new Controls(), event -> {});
        later.coach().recall(recorder.replay());
        later.click(0, Cell.of(5, 0));
        later.press(KeyEvent.VK_V, 'v');
        assertThat(later.coach().takeLesson().orElseThrow().page().title()).startsWith("Move 4 of 4");
    }

    @Test
    void theCellUnderTheMouseIsExplained() {
        click(0, 2);
        player.point(Cell.of(3, 0));
        player.press(KeyEvent.VK_E, 'e');
        assertThat(player.coach().takeLesson().orElseThrow().page().title()).isEqualTo("Why (3,0) is safe");

        player.point(Cell.of(7, 0));
        player.press(KeyEvent.VK_E, 'e');
        assertThat(player.message()).startsWith("(7,0) may be a mine or not");
    }

    @Test
    void aRefutedSuppositionLeavesNoMarks() {
        PlayerView view = PlayerView.parse("2F??1\n2F43?\n23F2?\nF22??\n122??\n01F21", 8);
        Lesson lesson = Lesson.of(view, Solver.explain(view, Cell.of(4, 3)).orElseThrow());
        lesson.readTo(4);
        assertThat(lesson.standingSteps()).extracting(Step::depth).containsExactly(1, 1, 1, 1);
        lesson.readTo(99);
        assertThat(lesson.standingSteps()).extracting(Step::depth).containsExactly(0);
    }

    @Test
    void theCommandPrintsTheRisksAndCountsEveryMove(@TempDir Path folder) {
        var recorder = Recorder.start(game);
        click(0, 2, 8, 3, 5);
        String replay = folder.resolve("game.json").toString();
        SaveFiles.write(Path.of(replay), MinesJson.write(recorder.replay()));

        assertThat(run(0, "mines", "review", replay)).doesNotContain("move 4").endsWith("""
                move 5, at 0.000 s: mistake
                  Opening (5,0) was a mistake, since (5,0) was certainly a mine.
                  1. The 1 at (4,0) touches only one hidden cell, so (5,0) is a mine.
                        3  4  5  6  7
                     0  0  1 [?] ?  ?

                reveals: 5
                certain: 1
                forced guess: 2
                needless guess: 1
                mistake: 1
                """);
        assertThat(run(0, "mines", "review", replay, "--all", "--language", "de"))
                .contains("Das Öffnen von (3,0) war sicher.");
        assertThat(run(2, "mines", "review", replay, "--language", "fr")).contains("it must be en or de");
        SaveFiles.write(Path.of(replay), "*..");
        assertThat(run(2, "mines", "review", replay)).contains("holds a layout; name a replay");
    }
}
