package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Holds every build to the files of release 1.1.0: edition 2, the arcade presets, the mechanics that are data, commands
 * and a host's rule. {@link #main} wrote them once, and they are never rewritten.
 */
class SecondEditionGoldenTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden/1.1.0");
    private static final List<DigRule> RULES = List.of(new TallyRule());
    private static final List<String> GAMES =
            List.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do", "vault", "vault-edition-1", "vault-rule");

    private static DigCombat start(String name) {
        DigCombatConfig vault = DigJson.readConfig(FOLDER.resolve("vault.json"));
        DigCombatConfig config = switch (name) {
            case "vault" -> vault.withRules(2);
            case "vault-edition-1" -> vault.withRules(1);
            case "vault-rule" -> vault.withRules(2).withExtensions(Map.of("tally", Settings.NONE));
            default ->
                DigJson.readConfig("{\"extends\": \"" + name + "\", \"rules\": 2, \"startRound\": 7, \"lives\": 30}");
        };
        return DigCombat.createDigCombat(config, RULES);
    }

    private static String golden(String name, String kind) {
        return SaveFiles.read(FOLDER.resolve(name + "." + kind + ".json"));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theReplayVerifiesAndKeepsItsBytes(String name) {
        var replay = DigJson.readReplay(golden(name, "replay"));
        Verdict verdict = replay.verify(start(name));

        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(DigJson.write(replay)).isEqualTo(golden(name, "replay"));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theSaveHasTheSameBytesAndPlaysOnToTheReplaysEnd(String name) {
        List<DigInput> inputs = DigJson.readReplay(golden(name, "replay")).inputs();
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(golden(name, "save")), RULES);
        DigCombat played = start(name);
        int saveStep = (int) loaded.stepCount();
        inputs.subList(0, saveStep).forEach(played::step);

        assertThat(DigJson.write(played.snapshot())).isEqualTo(golden(name, "save"));

        inputs.subList(saveStep, inputs.size()).forEach(played::step);
        inputs.subList(saveStep, inputs.size()).forEach(loaded::step);
        assertThat(loaded.checksum()).isEqualTo(played.checksum());
    }

    @Test
    void theVaultsReplayMeetsEachMechanic() {
        DigCombat game = start("vault");
        List<String> met = new ArrayList<>();
        for (DigInput input : DigJson.readReplay(golden("vault", "replay")).inputs()) {
            game.step(input);
            for (DigEvent event : game.drain()) {
                met.add(
                        event instanceof DigEvent.Bonus bonus
                                ? bonus.what()
                                : event instanceof DigEvent.Death death
                                        ? death.cause().name()
                                        : event.kind().name());
            }
        }

        assertThat(met).contains("coin", "heart", "boots", "helmet", "key", "lever", "door");
        assertThat(met).contains("TIME", "GIVE_UP", "CONTINUE", "OPEN", "STUN", "EFFECT_END");
        assertThat(game.round()).as("rounds from 2 on are generated").isGreaterThan(2);
    }

    /** Writes a set of golden files to the folder that is named. */
    public static void main(String[] args) {
        for (String name : GAMES) {
            DigCombat game = start(name);
            var recorder = Recorder.start(game);
            DigCommand[] own =
                    name.equals("vault-rule") ? new DigCommand[] {DigCommand.of("tip", 7)} : new DigCommand[0];
            DigSnapshot save = game.snapshot();
            for (DigInput input : RandomGames.withCommands(RandomGames.script(1, 12_000), 1, own)) {
                game.step(input);
                if (bustle(game.state()) > bustle(save.state())) {
                    save = game.snapshot();
                }
            }
            SaveFiles.write(Path.of(args[0], name + ".save.json"), DigJson.write(save));
            SaveFiles.write(Path.of(args[0], name + ".replay.json"), DigJson.write(recorder.replay()));
        }
    }

    /** Measures how much a save of this moment would hold. */
    private static long bustle(DigState state) {
        long busyEnemies = state.enemies().stream()
                .filter(enemy -> enemy.phase() != EnemyPhase.WALK)
                .count();
        return 3L * state.effects().size()
                + 2 * busyEnemies
                + state.collected().size()
                + state.flames().size()
                + state.popups().size();
    }
}
