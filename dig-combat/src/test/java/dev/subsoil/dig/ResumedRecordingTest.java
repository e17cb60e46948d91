package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumedRecordingTest {
    private final DigCombatConfig config =
            DigJson.readConfig("{\"extends\": \"saltglow\", \"lives\": 1, \"continues\": 1, \"version\": \"1\"}");

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aGameThatWasSavedAtGameOverContinuesInANewVersionAndVerifiesUnderItsEdition(int edition) {
        DigCombat first = DigCombat.createDigCombat(config.withRules(edition));
        var recorder = Recorder.start(first);
        first.tick(600, DigInput.NONE);
        assertThat(first.status()).isEqualTo(DigStatus.GAME_OVER);

        DigCombat second = DigCombat.createDigCombat(config.withVersion("2"));
        second.restore(DigJson.readSnapshot(DigJson.write(first.snapshot())));
        var resumed = Recorder.resume(second, DigJson.readReplay(DigJson.write(recorder.replay())));
        var history = History.start(second, 60);
        DigInput goOn = DigInput.NONE.withCommand(DigCommand.of("continue"));
        second.tick(0.5, goOn);
        history.resimulateFrom(first.stepCount(), List.of(DigInput.NONE, goOn, DigInput.NONE));

        Verdict verdict = DigJson.readReplay(DigJson.write(resumed.replay()))
                .verify(DigCombat.createDigCombat(config.withRules(edition)));
        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.VERIFIED);
        assertThat(verdict.edition()).isEqualTo(edition);
        assertThat(verdict.playedSteps()).isEqualTo(first.stepCount() + 2);
    }
}
