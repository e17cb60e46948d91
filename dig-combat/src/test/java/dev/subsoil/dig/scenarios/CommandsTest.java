package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.state.DigStatus;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A command reaches the rules once, whatever the status and however time is sliced. */
class CommandsTest {
    private static final Scene SCENE = Scene.of("P..s").with(config -> config.withLives(1));
    private static final List<DigRule> ECHO = List.of(new TestRule(
            "test", 1, rule -> rule.onCommand("say", (game, value) -> game.emit("said", value, 0, 0))));

    private final DigCombat game = DigCombat.createDigCombat(SCENE.withRule(Settings.NONE), ECHO);

    private static DigInput say(long value) {
        return DigInput.NONE.withCommand(DigCommand.of("say", value));
    }

    private static List<String> said(DigCombat game) {
        return game.drain().stream()
                .filter(DigEvent.Custom.class::isInstance)
                .map(event -> ((DigEvent.Custom) event).value() + " in " + event.step())
                .toList();
    }

    @Test
    void aLongFrameDeliversItOnce() {
        game.tick(1, say(7));

        assertThat(said(game)).containsExactly("7 in 1");
    }

    @Test
    void commandsOfShortFramesWaitTheirTurnEvenThroughASave() {
        game.tick(0.001, say(1));
        game.tick(0.001, say(Long.MIN_VALUE));
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())), ECHO);
        loaded.tick(0.1, DigInput.NONE);

        assertThat(said(loaded)).containsExactly("1 in 1", Long.MIN_VALUE + " in 2");
    }

    @Test
    void afterGameOverOnlyACommandIsAStep() {
        game.tick(5, DigInput.NONE.withCommand(DigCommand.GIVE_UP));
        game.tick(0.001, say(3));
        game.tick(5, DigInput.NONE);

        assertThat(said(game)).containsExactly("3 in 32");
        assertThat(List.of(game.stepCount(), game.status())).containsExactly(32L, DigStatus.GAME_OVER);
    }

    @Test
    void anUnknownCommandIsRefusedAndChangesNothing() {
        DigSnapshot before = game.snapshot();
        DigInput typo = DigInput.NONE.withCommand(DigCommand.of("sax"));

        assertThatThrownBy(() -> game.tick(1, typo))
                .hasMessage("input: \"sax\" is not a command of this game; did you mean \"say\"?");
        assertThatThrownBy(() -> game.step(typo)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> DigCommand.of("buy now")).hasMessageContaining("\"buy now\" is not a name");
        assertThat(game.snapshot()).isEqualTo(before);
        assertThat(game.commands()).containsExactly("continue", "give-up", "say");
    }

    @Test
    void aHostsMapperCarriesItAndLeavesItOutWhenThereIsNone() throws Exception {
        ObjectMapper mapper = new ObjectMapper();

        assertThat(mapper.readValue(mapper.writeValueAsString(say(4)), DigInput.class))
                .isEqualTo(say(4))
                .isNotEqualTo(say(5));
        assertThat(mapper.writeValueAsString(DigInput.NONE)).doesNotContain("command");
    }

    @Test
    void aKeyThatIsHeldCountsOnceEvenThroughASave() {
        DigCombat held = DigCombat.createDigCombat(SCENE.config().withLives(3));
        DigInput giveUp = DigInput.NONE.withCommand(DigCommand.GIVE_UP);
        for (int frame = 0; frame < 4 * 144; frame++) {
            held.tick(1 / 144.0, giveUp);
        }
        held = DigCombat.from(DigJson.readSnapshot(DigJson.write(held.snapshot())));
        held.tick(1, giveUp);
        assertThat(held.lives()).isEqualTo(2);

        held.tick(0.001, DigInput.NONE);
        held.tick(0.1, giveUp);
        assertThat(held.lives()).isEqualTo(1);
    }

    @Test
    void aStepObeysTheCommandThatAFrameLeftWaiting() {
        game.tick(1 / 240.0, say(1));
        game.step(say(2));
        game.step(DigInput.NONE);
        game.tick(1, DigInput.NONE);

        assertThat(said(game)).containsExactly("2 in 1", "1 in 2");
    }

    @Test
    void aRollbackLeavesAWaitingCommandForTheNextStep() {
        History<DigInput, DigEvent, DigSnapshot> history = History.start(game, 8);
        game.tick(0.1, DigInput.NONE);
        game.tick(1 / 240.0, say(1));

        assertThat(history.resimulate(Collections.nCopies(4, DigInput.NONE)).added())
                .noneMatch(DigEvent.Custom.class::isInstance);
        game.step(DigInput.NONE);
        assertThat(said(game)).containsExactly("1 in 7");
    }
}
