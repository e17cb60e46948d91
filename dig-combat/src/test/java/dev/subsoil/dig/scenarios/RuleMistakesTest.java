package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DeterminismCheck;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each mistake with a rule gets a message that names it, and breaks nothing. */
class RuleMistakesTest {
    private static final Scene SCENE = Scene.of("P.s");
    private static final DigCombatConfig CONFIG = SCENE.withRule(Settings.NONE);

    private static List<DigRule> rule(int version, Consumer<RuleSetup> install) {
        return List.of(new TestRule("test", version, install));
    }

    @Test
    void aRuleThatIsNotSuppliedIsNamed() {
        String save = DigJson.write(
                DigCombat.createDigCombat(CONFIG, rule(1, setup -> {})).snapshot());

        assertThatThrownBy(() -> DigCombat.createDigCombat(CONFIG))
                .hasMessage("extensions.test: the rule \"test\" was not supplied; pass it when the game is made");
        assertThatThrownBy(() ->
                        DigCombat.from(DigJson.readSnapshot(save), List.of(new TestRule("tests", 1, setup -> {}))))
                .hasMessage("extensions.test: \"test\" is not a rule that was supplied; did you mean \"tests\"?");
    }

    @Test
    void anotherVersionOrOtherVariablesOpenNoSaveAndVerifyNoReplay() {
        DigCombat game = DigCombat.createDigCombat(CONFIG, rule(1, setup -> {}));
        DigCombat newer = DigCombat.createDigCombat(CONFIG, rule(2, setup -> {}));
        String versions = "version 1 of rule \"test\", but version 2 was supplied";

        assertThatThrownBy(() -> newer.restore(game.snapshot()))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(versions);
        assertThat(Recorder.start(game).replay().verify(newer).message()).endsWith("extensions.test");
        assertThatThrownBy(() -> DigCombat.from(game.snapshot(), rule(1, setup -> setup.variable("extra", Scope.GAME))))
                .hasMessageContaining("declares the variables {extra=GAME}");
        assertThatThrownBy(() -> newer.rewindTo(game)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void badSettingsComeTogetherWithTheirLines() {
        List<DigRule> rules = rule(1, setup -> {
            setup.settings().steps("seconds", 2);
            setup.settings().whole("count", 1, 1, 9);
            setup.settings().flag("loud", false);
            setup.settings().enemyKind("kind", "seep");
        });
        String json = """
                {"extends": "deep-mine", "extensions": {"test": {
                  "count": 12,
                  "loud": "yes",
                  "kind": "sep",
                  "second": 3}}}""";

        assertThatThrownBy(() -> DigJson.readConfig(json, rules)).hasMessage("""
                extensions.test.count: 12 is out of range; it must be 1 to 9 (line 2)
                extensions.test.loud: "yes" is not true or false (line 3)
                extensions.test.kind: "sep" is not a kind of enemy; did you mean "seep"? (line 4)
                extensions.test.second: "second" is not a key here; did you mean "seconds"? (line 5)""");
    }

    @Test
    void aBadDeclarationIsRefusedAtOnce() {
        assertThatThrownBy(() -> SCENE.play(setup -> setup.variable("two words", Scope.GAME)))
                .isInstanceOf(RuleException.class)
                .hasMessageStartingWith("rule \"test\" could not be installed: variable: \"two words\" is not a name");
        assertThatThrownBy(() -> SCENE.play(setup -> setup.weapon("spear", Scene.HARPOON.withPumps(0))))
                .hasMessageStartingWith("extensions.test.spear.pumps: 0 is out of range");
        assertThatThrownBy(() -> SCENE.play(setup -> setup.steer("walkr", (game, enemy) -> null)))
                .hasMessageContaining("did you mean \"walker\"?");
    }

    static Map<String, Consumer<RuleGame>> badActs() {
        return Map.of(
                "cell (3,0) is outside the field, which runs from (0,0) to (2,0)", game -> game.open(3, 0),
                "\"statu\" is not a kind of enemy; did you mean \"statue\"?", game -> game.spawn("statu", 1, 0),
                "points: -1 is out of range; it must be 0 to 1000000000", game -> game.kill(game.enemy(0), -1),
                "factor: NaN is out of range; it must be 0.01 to 10", game -> game.scalePlayerSpeed(Double.NaN),
                "index: 1 is not that of an enemy; there are 1", game -> game.enemy(1),
                "\"bow\" is not a weapon that this rule declared; none is defined", game -> game.equip("bow"),
                "java.lang.ArithmeticException: / by zero", game -> game.pay(1 / game.score()));
    }

    @Test
    void aHookThatFailsLeavesTheStepWholeAndIsReported() {
        badActs().forEach((message, act) -> {
            DigCombat game = SCENE.play(setup -> setup.beforeMoves(act)).game;
            DigCombat quiet = SCENE.play(setup -> {}).move(Direction.RIGHT, 1).game;
            var recorder = Recorder.start(game);

            assertThatThrownBy(() -> game.step(DigInput.of(Direction.RIGHT, false)))
                    .isInstanceOf(RuleException.class)
                    .hasMessage("rule \"test\" failed in step 1: " + message);
            assertThat(game.snapshot()).isEqualTo(quiet.snapshot());
            assertThat(recorder.replay().length()).isEqualTo(1);
        });
    }

    @Test
    void aQuestionMayNotAct() {
        Play play = SCENE.play(
                setup -> setup.beforeHit((game, enemy) -> game.kill(enemy, 0) ? Decision.PREVENT : Decision.ALLOW));

        assertThatThrownBy(() -> play.fire(6))
                .hasMessageContaining("kill cannot be called while the game asks a question");
        assertThat(play.enemy(0).phase()).isEqualTo(EnemyPhase.INFLATED);
    }

    @Test
    void aRuleThatAnswersEachEventWithAnotherIsStopped() {
        assertThatThrownBy(() -> SCENE.play(setup -> setup.onEvent((game, event) -> game.emit("echo"))))
                .hasMessageContaining("does a hook answer each event with another?");
    }

    @Test
    void theDeterminismCheckNamesTheStepAndTheVariableOfARuleWithAField() {
        int[] field = {0};
        List<DigRule> forgetful = rule(1, setup -> {
            Variable copy = setup.variable("copy", Scope.GAME);
            setup.afterMoves(game -> game.set(copy, game.step() < 5 ? 0 : ++field[0]));
        });

        assertThat(DeterminismCheck.run(CONFIG, () -> forgetful, 100).orElseThrow())
                .startsWith("step 5 plays differently after a rollback: state.extensions.test.variables.copy");
    }

    @Test
    void theDeterminismCheckCatchesWhatOnlyALoadForgetsAndPassesASoundRule() {
        List<DigRule> remembering = rule(1, setup -> {
            boolean[] started = {false};
            setup.onRoundStart(game -> started[0] = true);
            setup.afterMoves(game -> game.emit(started[0] ? "old" : "new"));
        });
        List<DigRule> sound = rule(1, setup -> setup.afterMoves(game -> game.pay(game.random(5))));

        assertThat(DeterminismCheck.run(CONFIG, () -> remembering, 100).orElseThrow())
                .startsWith("step 1 plays differently after a save and a load: its events are");
        assertThat(DeterminismCheck.run(CONFIG, () -> sound, 100)).isEmpty();
    }

    @Test
    void theDeterminismCheckCatchesAFieldThatIsSetOnlyOnce() {
        Supplier<List<DigRule>> flagged = () -> {
            boolean[] field = {false};
            return rule(
                    1,
                    setup -> setup.afterMoves(game -> {
                        field[0] |= game.step() == 3;
                        game.pay(field[0] ? 1 : 0);
                    }));
        };

        assertThat(DeterminismCheck.run(CONFIG, flagged, 100).orElseThrow())
                .startsWith("step 4 plays differently after a save and a load");
    }

    @Test
    void theDeterminismCheckRefusesAConfigThatLeavesTheRuleOut() {
        assertThatThrownBy(() -> DeterminismCheck.run(CONFIG.withExtensions(Map.of()), () -> rule(1, setup -> {}), 100))
                .hasMessageContaining("names no rule");
    }

    @Test
    void aHookThatPaysForEveryBonusLeavesAGameThatCanBeSaved() {
        DigCombat game = Scene.of("P#s")
                .play(rule -> {
                    rule.afterMoves(each -> each.pay(1));
                    rule.onEvent((each, event) -> {
                        if (event instanceof DigEvent.Bonus) {
                            each.pay(1);
                        }
                    });
                })
                .game;
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> game.step(DigInput.NONE)).isInstanceOf(RuleException.class);
        }

        assertThat(DigJson.readSnapshot(DigJson.write(game.snapshot())).state().popups())
                .hasSize(10_000);
    }

    @Test
    void aHistoryAndAPlaybackGoThroughAFailedStepAsTheGameDid() {
        List<DigRule> once = List.of(new TestRule(
                "test", 1, rule -> rule.afterMoves(game -> game.pay(game.step() == 201 ? -1 : 1))));
        DigCombat game = DigCombat.createDigCombat(Scene.of("P#s").withRule(Settings.NONE), once);
        Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game);
        History<DigInput, DigEvent, DigSnapshot> history = History.start(game, 30);
        new Play(game).idle(200);
        assertThatThrownBy(() -> game.step(DigInput.NONE)).isInstanceOf(RuleException.class);
        long checksum = new Play(game).idle(7).game.checksum();

        history.resimulate(Collections.nCopies(10, DigInput.NONE));
        Playback<DigCombat> playback = Playback.of(recorder.replay(), start -> DigCombat.from(start, once));
        playback.seek(208);
        assertThat(List.of(game.checksum(), playback.game().checksum())).containsOnly(checksum);

        history.rewind(1);
        assertThat(List.of(game.stepCount(), game.score())).containsExactly(207L, 206L);
    }
}
