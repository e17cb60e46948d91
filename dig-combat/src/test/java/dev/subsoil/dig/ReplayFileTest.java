package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReplayFileTest {
    private static final DigCombatConfig CONFIG = DigPresets.saltglowPreset();

    private static String record(DigCombat game, int steps) {
        var recorder = Recorder.start(game);
        RandomGames.script(5, steps).forEach(game::step);
        return DigJson.write(recorder.replay());
    }

    private static Verdict verify(String json) {
        return DigJson.readReplay(json).verify(DigCombat.createDigCombat(CONFIG));
    }

    @Test
    void aGameDrivenByUnevenFramesVerifies() {
        DigCombat game = DigCombat.createDigCombat(CONFIG);
        game.tick(0.004, DigInput.of(null, true));
        var recorder = Recorder.start(game);
        Random random = new Random(1);
        RandomGames.script(1, 3000).forEach(input -> game.tick(random.nextDouble() / 40, input));

        Verdict verdict = verify(DigJson.write(recorder.replay()));

        assertThat(verdict.isVerified()).isTrue();
        assertThat(verdict.outcome().score()).isEqualTo(game.score()).isPositive();
    }

    @Test
    void stepsAddedAfterTheEndDoNotVerify() {
        DigCombat game = DigCombat.createDigCombat(CONFIG);
        var recorder = Recorder.start(game);
        game.tick(3600, DigInput.NONE);
        var honest = recorder.replay();
        List<DigInput> inputs = new ArrayList<>(honest.inputs());
        inputs.add(DigInput.NONE);

        Verdict verdict = Replay.of(honest.start(), inputs, honest.checksums(), honest.outcome(), false, false)
                .verify(DigCombat.createDigCombat(CONFIG));

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.DIVERGED);
        assertThat(verdict.message()).startsWith("the game ends after " + honest.length() + " steps");
    }

    @Test
    void anHourOfPlayIsUnder200Kilobytes() {
        String json = record(DigCombat.createDigCombat(CONFIG.withLives(999)), 216_000);

        assertThat(DigJson.readReplay(json).length()).isEqualTo(216_000);
        assertThat(json.length()).isLessThan(200_000);
    }

    @Test
    void anotherSeedOrConfigIsNamed() {
        assertThat(verify(record(DigCombat.createDigCombat(CONFIG.withSeed(2)), 100))
                        .message())
                .endsWith("they differ in config.seed");
        assertThat(verify(record(DigCombat.createDigCombat(CONFIG.withTouchRadius(0.1)), 100))
                        .message())
                .endsWith("they differ in config.touchRadius");
    }

    @Test
    void aDoctoredStartIsNamed() {
        String start = DigJson.write(DigCombat.createDigCombat(CONFIG).snapshot());
        DigCombat doctored = DigCombat.from(DigJson.readSnapshot(start.replaceFirst("\"score\":0", "\"score\":500")));

        Verdict verdict = verify(record(doctored, 100));

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.DIFFERENT_START);
        assertThat(verdict.message()).endsWith("they differ in state.score");
    }

    @Property(tries = 200, seed = "1")
    void aDamagedReplayIsRefusedOrJudgedByItsInputsAlone(@ForAll long seed) throws IOException {
        DigCombat game = DigCombat.createDigCombat(DigCombatTest.CORRIDOR);
        DigCombat honest = game.copy();
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode file = (ObjectNode) mapper.readTree(record(game, 700));
        JsonNode start = file.remove("start");
        String json = ((ObjectNode) mapper.readTree(JsonMutations.mutate(file.toString(), new Random(seed))))
                .set("start", start)
                .toString();
        Replay<DigInput, DigSnapshot> replay;
        try {
            replay = DigJson.readReplay(json);
        } catch (InvalidDataException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("jackson", "Exception");
            return;
        }

        if (replay.verify(honest).isVerified()) {
            IntStream.range(0, replay.length())
                    .forEach(step -> honest.step(replay.inputs().get(step)));
            assertThat(replay.outcome()).isEqualTo(honest.outcome());
        }
    }
}
