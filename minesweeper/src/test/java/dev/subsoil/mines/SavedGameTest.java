package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save holds its recording, in one file. */
class SavedGameTest {
    private static final BoardConfig CONFIG = BoardConfig.expert().withSeed(5);

    private final MinesweeperGame game = MinesweeperGame.create(CONFIG);
    private final Recorder<MinesInput, MinesSnapshot> recorder = Recorder.start(game);

    @Test
    void aBoardGoesOnBeingRecordedInTheNextSitting() {
        game.tick(1, MinesInput.reveal(Cell.of(4, 4)));
        game.tick(6, MinesInput.NONE);
        String file = MinesJson.write(recorder.save());

        var resumed = MinesJson.resume(file);
        resumed.game().tick(1, MinesInput.toggleFlag(Cell.of(29, 15)));

        assertThat(MinesJson.readSnapshot(file)).isEqualTo(game.snapshot());
        assertThat(MinesJson.readReplay(file)).isEqualTo(recorder.replay());
        assertThat(resumed.recorder()
                        .replay()
                        .verify(MinesweeperGame.create(CONFIG))
                        .message())
                .isEqualTo("verified: score 7000 (playing) after 2 steps");
    }

    @Test
    void aConfigIsReadFromItsFile(@TempDir Path folder) {
        SaveFiles.write(folder.resolve("board.json"), "{\"extends\": \"expert\", \"seed\": 5}");

        assertThat(MinesJson.readConfig(folder.resolve("board.json"))).isEqualTo(CONFIG);
    }

    @Test
    void aRecordingThatNoFileCanHoldDoesNotCostTheGame() {
        game.step(MinesInput.reveal(Cell.of(4, 4)));
        for (int step = 0; step < 500_000; step++) {
            game.step(MinesInput.NONE);
        }

        assertThat(MinesJson.write(recorder.save())).isEqualTo(MinesJson.write(game.snapshot()));
    }
}
