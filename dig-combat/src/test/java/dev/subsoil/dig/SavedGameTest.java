package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Objection;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save holds its recording, in one file. */
class SavedGameTest {
    private static final DigCombatConfig CONFIG = DigPresets.saltglowPreset().withLives(99);

    private final DigCombat game = DigCombat.createDigCombat(CONFIG);
    private final Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game);

    @TempDir
    Path folder;

    private String playAndSave() {
        game.tick(11.004, DigInput.of(Direction.DOWN, true));
        return DigJson.write(recorder.save());
    }

    @Test
    void aGameGoesOnBeingRecordedInTheNextSitting() {
        var resumed = DigJson.resume(playAndSave());
        resumed.game().tick(3, DigInput.of(Direction.LEFT, false));
        game.tick(3, DigInput.of(Direction.LEFT, false));

        assertThat(DigJson.write(resumed.recorder().save())).isEqualTo(DigJson.write(recorder.save()));
        assertThat(resumed.recorder()
                        .replay()
                        .verify(DigCombat.createDigCombat(CONFIG))
                        .playedSteps())
                .isEqualTo(840);
    }

    @Test
    void whatReadsASaveOrAReplayTakesTheFile() throws IOException {
        String file = playAndSave();

        assertThat(DigJson.readSnapshot(file)).isEqualTo(game.snapshot());
        assertThat(new ObjectMapper().readValue(file, DigSnapshot.class)).isEqualTo(game.snapshot());
        assertThat(DigJson.readReplay(file)).isEqualTo(recorder.replay());
        assertThat(DigJson.readSave(file)).isEqualTo(recorder.save());
    }

    @Test
    void itIsThePlainSaveWithOneMoreKeyAndHoldsItsConfigOnce() {
        String file = playAndSave();
        String plain = DigJson.write(game.snapshot());

        assertThat(file).startsWith(plain.substring(0, plain.length() - 1) + ",\"recording\":{");
        assertThat(file).containsOnlyOnce("\"config\":");
        assertThat(DigJson.write(new SavedGame<DigInput, DigSnapshot>(game.snapshot(), Optional.empty())))
                .isEqualTo(plain);
    }

    @Test
    void aPlainSaveResumesWithARecordingThatStartsThere() {
        playAndSave();
        String plain = DigJson.write(game.snapshot());

        assertThat(DigJson.resume(plain).recorder().replay().startsFromSave()).isTrue();
        assertThatThrownBy(() -> DigJson.readReplay(plain)).hasMessageContaining("it holds no recording");
    }

    @Test
    void aDamagedRecordingIsNamedAndTheGameStillOpens() {
        String damaged = playAndSave().replace("\"660:Df\"", "\"660:Q\"");

        assertThatThrownBy(() -> DigJson.resume(damaged))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageStartingWith("recording.inputs: \"660:Q\"");
        assertThat(DigJson.readSnapshot(damaged)).isEqualTo(game.snapshot());
    }

    @Test
    void anEditedGameNoLongerFitsItsRecording() {
        String edited = playAndSave().replaceFirst("\"lives\":\\d+", "\"lives\":7");

        assertThatThrownBy(() -> DigJson.resume(edited)).hasMessageContaining("does not lead to this game");
    }

    @Test
    void aPairOfFilesThatIsWrittenJustAfterAResetStillResumes() {
        DigCombat brief = DigCombat.createDigCombat(CONFIG.withLives(1));
        var recording = Recorder.start(brief);
        brief.tick(600, DigInput.NONE);
        brief.reset(5);

        assertThat(recording.replay().outcome().status()).isEqualTo("game-over");
        assertThat(Recorder.resume(brief.copy(), recording.replay()).replay().start())
                .isEqualTo(brief.snapshot());
    }

    @Test
    void whatAKilledProcessLeavesLoadsAndVerifies() throws Exception {
        killWhileSaving(2);
    }

    @Test
    @Tag("soak")
    void whatAProcessLeavesThatIsKilledManyTimesLoadsAndVerifies() throws Exception {
        killWhileSaving(30);
    }

    /** Each process resumes the file that the one before it left. */
    private void killWhileSaving(int kills) throws Exception {
        Path slot = folder.resolve("slot.json");
        SaveFiles.write(slot, playAndSave());
        Random random = new Random(1);
        long reached = game.stepCount();
        for (int kill = 0; kill < kills; kill++) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classes = System.getProperty("java.class.path");
            Process saver = new ProcessBuilder(
                            java, "-XX:TieredStopAtLevel=1", "-cp", classes, Saver.class.getName(), slot.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try {
                assertThat(saver.getInputStream().read()).isEqualTo('!');
                Thread.sleep(random.nextInt(80));
                assertThat(saver.isAlive()).isTrue();
            } finally {
                saver.destroyForcibly().waitFor();
            }

            var left = DigJson.resume(SaveFiles.read(slot));
            var ranking = left.recorder().replay().rank(DigCombat.createDigCombat(CONFIG), Objection.UNFINISHED);
            assertThat(ranking.score())
                    .as(ranking.message())
                    .hasValue(left.game().score());
            assertThat(left.game().stepCount()).isGreaterThan(reached);
            reached = left.game().stepCount();
        }
    }

    /** Plays and saves until it is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            Path slot = Path.of(args[0]);
            var resumed = DigJson.resume(SaveFiles.read(slot));
            for (int frame = 0; frame < 100_000; frame++) {
                resumed.game().tick(0.02, DigInput.of(Direction.values()[frame / 9 % 4], frame % 2 == 0));
                SaveFiles.write(slot, DigJson.write(resumed.recorder().save()));
                if (frame == 0) {
                    System.out.print('!');
                    System.out.flush();
                }
            }
        }
    }
}
