package dev.subsoil.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.core.conformance.SimulationConformance;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DeterminismCheck;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each example rule keeps every promise that the games themselves do. */
@Sampled
class ExampleRulesConformanceTest implements SimulationConformance<DigInput, DigEvent, DigSnapshot> {
    private static final List<DigRule> RULES = ClassPathRules.all();
    private static final DigCombatConfig MINE = DigJson.readConfig(Path.of("games", "tinkers-mine.json"))
            .withTimings(DigTimings.builder()
                    .readySeconds(0.1)
                    .deathSeconds(0.2)
                    .clearSeconds(0.2)
                    .build())
            .withLives(9);

    /** Has one of the rules, or all four. Its rounds have one enemy in half the games, so that the shop is reached. */
    private static DigCombatConfig config(long seed) {
        List<String> ids = List.copyOf(new TreeSet<>(MINE.extensions().keySet()));
        int choice = Math.floorMod(seed, ids.size() + 1);
        DigCombatConfig config = choice == ids.size()
                ? MINE
                : MINE.withExtensions(Map.of(ids.get(choice), MINE.extensions().get(ids.get(choice))));
        return seed % 2 == 0
                ? config.withSeed(seed)
                : config.withSeed(seed)
                        .withDifficulty(DifficultyScale.builder().maxEnemies(1).build())
                        .withWeapon(config.harpoon().orElseThrow().withPumps(1));
    }

    @Override
    public DigCombat newGame(long seed) {
        return DigCombat.createDigCombat(config(seed), RULES);
    }

    @Override
    public List<DigInput> script(long seed) {
        Random random = new Random(seed);
        List<String> commands = newGame(seed).commands().stream()
                .filter(name -> !name.equals("give-up"))
                .toList();
        List<DigInput> inputs = new ArrayList<>();
        while (inputs.size() < 1200) {
            DigInput held = DigInput.of(Direction.values()[random.nextInt(4)], random.nextBoolean());
            inputs.addAll(Collections.nCopies(1 + random.nextInt(30), held));
            inputs.add(
                    held.withCommand(DigCommand.of(commands.get(random.nextInt(commands.size())), random.nextInt(3))));
        }
        return inputs;
    }

    @Override
    public DigCombat open(DigSnapshot snapshot) {
        return DigCombat.from(snapshot, RULES);
    }

    @Override
    public String writeSnapshot(DigSnapshot snapshot) {
        return DigJson.write(snapshot);
    }

    @Override
    public DigSnapshot readSnapshot(String json) {
        return DigJson.readSnapshot(json);
    }

    @Override
    public String writeReplay(Replay<DigInput, DigSnapshot> replay) {
        return DigJson.write(replay);
    }

    @Override
    public Replay<DigInput, DigSnapshot> readReplay(String json) {
        return DigJson.readReplay(json);
    }

    /** The suite draws its seeds, and might pass a rule over. These give each rule alone, and all four, in both mines. */
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void eachIsSavedRolledBackAndVerifiedAsAReplay(long seed) {
        aSnapshotRoundTripsThroughJsonAndHasTheSameFuture(seed);
        rollingBackAtEveryStepChangesNothing(seed);
        aReplayVerifiesAndSeeks(seed);
    }

    @Test
    void theyPassTheDeterminismCheckTogether() {
        assertThat(DeterminismCheck.run(config(9), () -> RULES, 900)).isEmpty();
    }
}
