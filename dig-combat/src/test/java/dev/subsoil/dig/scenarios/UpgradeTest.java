package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.ALPHA;
import static dev.subsoil.dig.event.DigEventKind.LETTER;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Outcome;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Carrying a save into another config. */
class UpgradeTest {
    private static final Scene OLD = Scene.of("P*###", "#####", "w...*").with(config -> config.withStartRound(4));

    /** In round 4, with 10 points and 2 lives, and the player and the walker both on their way. */
    private static final DigSnapshot SAVE = OLD.play()
            .command(DigCommand.GIVE_UP)
            .until(PLAYING)
            .move(RIGHT, 20)
            .game
            .snapshot();

    private static Play carried(Scene scene, String restartReason) {
        DigUpgrade upgrade = DigCombat.upgrade(DigJson.readSnapshot(DigJson.write(SAVE)), scene.config());
        DigCombat game = upgrade.game();
        assertThat(upgrade.restartReason().orElse("")).startsWith(restartReason);
        assertThat(upgrade.keptMoment()).as(upgrade.toString()).isEqualTo(restartReason.isEmpty());
        assertThat(List.of(game.score(), game.lives(), game.round(), game.config()))
                .containsExactly(10L, 2, 4, scene.config());
        return new Play(DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot()))));
    }

    @Test
    void theSameConfigChangesNothing() {
        assertThat(carried(OLD, "").game.snapshot()).isEqualTo(SAVE);
    }

    @Test
    void newFiguresAndMechanicsApplyFromTheVeryMoment() {
        Scene faster = OLD.enemy("walker", kind -> kind.withSpeed(6).withHitPoints(2))
                .with(config -> config.withTimeLimit(9).withStartRound(1));

        Play play = carried(faster, "")
                .assertPlayerAt(2, 0)
                .assertEnemyAt(0, 1, 2)
                .idle(6)
                .assertEnemyAt(0, 1.6, 2);
        assertThat(play.state().timeLeft()).contains(8.9);
    }

    @Test
    void aWallCanChangeRoundThoseInTheField() {
        Play play = carried(OLD.round(round -> round.withMap(".###X", "#####", "...##")), "");

        assertThat(play.field().toText()).isEqualTo("     ###X\n#########\n#########\n#########\n     ###*\n");
    }

    @Test
    void aWallInSomeonesPlaceOrOtherEnemiesRestartTheRound() {
        carried(OLD.round(round -> round.withMap(".#X##", "#####", "....#")), "state.player")
                .assertPlayerAt(0, 0)
                .assertEnemyAt(0, 0, 2);
        carried(OLD.round(round -> round.withEnemies()), "the round has other enemies");
        carried(Scene.of("P.s"), "the field has another size");
    }

    @Test
    void aRoundThatWasWonOrAGameThatWasLostStaysSo() {
        DigSnapshot won = Scene.of("P+").play().move(RIGHT, 9).game.snapshot();
        DigSnapshot lost = Scene.of("Ps")
                .with(config -> config.withLives(1))
                .play()
                .move(RIGHT, 99)
                .game
                .snapshot();

        assertThat(new Play(DigCombat.upgrade(won, OLD.config()).game())
                        .idle(30)
                        .game
                        .round())
                .isEqualTo(2);
        assertThat(DigCombat.upgrade(lost, OLD.config()).game().outcome()).isEqualTo(new Outcome("game-over", 0));
    }

    @Test
    void lettersAreKeptWhereTheNewWordHasThem() {
        Scene scene = Scene.of("....P+.+")
                .player(player -> player.withDirection(Direction.LEFT))
                .oneShot()
                .with(config -> config.withExtra(Scene.WORD.withEveryScore(10)));
        DigSnapshot save = scene.play()
                .move(RIGHT, 10)
                .until(ALPHA)
                .until(DigInput.of(Direction.LEFT, true), LETTER)
                .game
                .snapshot();

        DigCombat game = DigCombat.upgrade(save, OLD.config().withExtra(Scene.WORD.withLetters("GOLD")))
                .game();

        assertThat(game.state().extra().orElseThrow().got()).containsExactly(false, true, false, false);
    }

    @Test
    void aNewRuleOrVariableStartsTheRoundAgainSoThatItIsSetUp() {
        List<DigRule> supplying = List.of(new TestRule("test", 2, rule -> {
            Variable left = rule.variable("left", Scope.ENEMY);
            rule.onRoundStart(game -> game.add(game.enemy(0), left, game.add(game.enemy(0), left, 3)));
        }));

        for (Play before : List.of(OLD.play(), OLD.play(rule -> rule.variable("left", Scope.ROUND)))) {
            DigCombat after = DigCombat.upgrade(before.idle(7).game.snapshot(), OLD.withRule(Settings.NONE), supplying)
                    .game();
            assertThat(after.state().enemies().get(0).variables()).containsEntry("test.left", 6L);
        }
    }

    @Test
    void aNewVersionOfARuleKeepsItsVariablesOfGameScope() {
        Consumer<RuleSetup> counting = rule -> {
            Variable coins = rule.variable("coins", Scope.GAME);
            Variable here = rule.variable("here", Scope.ROUND);
            rule.afterMoves(game -> game.set(here, game.add(coins, 1)));
        };
        DigSnapshot save = OLD.play(counting).idle(7).game.snapshot();
        List<DigRule> newer =
                List.of(new TestRule("test", 2, counting.andThen(rule -> rule.variable("added", Scope.GAME))));

        assertThat(DigCombat.upgrade(save, OLD.withRule(Settings.NONE), newer)
                        .game()
                        .state()
                        .variables())
                .isEqualTo(Map.of("test.added", 0L, "test.coins", 7L, "test.here", 7L));
        assertThat(DigCombat.upgrade(save, Scene.of("P.s").withRule(Settings.NONE), newer)
                        .game()
                        .state()
                        .variables())
                .isEqualTo(Map.of("test.added", 0L, "test.coins", 7L, "test.here", 0L));
    }
}
