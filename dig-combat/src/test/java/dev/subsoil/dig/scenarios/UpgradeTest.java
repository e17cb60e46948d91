package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.ALPHA;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.LETTER;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Outcome;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.DigUpgrade.Option;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleException;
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
                .containsExactly(10L, 2, 4, scene.config().withStartRound(4));
        return new Play(DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot()))));
    }

    @Test
    void theSameConfigChangesNothing() {
        assertThat(carried(OLD, "").game.snapshot()).isEqualTo(SAVE);
    }

    @Test
    void newFiguresAndMechanicsApplyFromTheVeryMoment() {
        Scene faster =
                OLD.enemy("walker", kind -> kind.withSpeed(6).withHitPoints(2)).with(config -> config.withTimeLimit(9));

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
        assertThat(DigCombat.upgrade(save, OLD.config().withExtra(Scene.WORD.withLetters("TIN")))
                        .dropped())
                .containsExactly("the letter O");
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

    private static DigSnapshot saved(DigCombat game) {
        return DigJson.readSnapshot(DigJson.write(game.snapshot()));
    }

    private static DigUpgrade upgraded(Play play, Scene scene, Consumer<RuleSetup> version2) {
        return DigCombat.upgrade(
                saved(play.game), scene.withRule(Settings.NONE), List.of(new TestRule("test", 2, version2)));
    }

    @Test
    void thePlayersChoicesAreKeptUnlessTheHostOverridesThem() {
        DigCombatConfig preset = DigPresets.saltglowPreset();
        DigCombat easy = DigCombat.createDigCombat(
                preset.withDifficulty(DigDifficulty.EASY).withSeed(77).withStartRound(9));
        easy.tick(3, DigInput.NONE);

        assertThat(DigCombat.upgrade(saved(easy), preset).game().snapshot()).isEqualTo(easy.snapshot());
        assertThat(DigCombat.upgrade(
                                saved(easy),
                                preset,
                                Option.CONFIG_SEED,
                                Option.CONFIG_DIFFICULTY,
                                Option.CONFIG_START_ROUND)
                        .game()
                        .config())
                .isEqualTo(preset);
    }

    @Test
    void aDesignersOwnScaleComesFromTheUpdate() {
        DigCombatConfig slower = OLD.scale(scale -> scale.withEnemySpeed(0.5)).config();
        DigSnapshot save = saved(OLD.scale(scale -> scale.withEnemySpeed(2)).play().game);

        assertThat(DigCombat.upgrade(save, slower).game().config()).isEqualTo(slower);
    }

    @Test
    void theRoundIsFoundByItsNameThenItsLayoutAndLastItsNumber() {
        DigRound first = Scene.draw("P..s");
        DigRound mine = Scene.draw("P#.s");
        DigRound walled = Scene.draw("PX.s");
        DigCombatConfig config = OLD.config().withStartRound(2);
        DigSnapshot named = saved(DigCombat.createDigCombat(config.withRounds(first, mine.withName("Mine"))));
        DigSnapshot twin = saved(DigCombat.createDigCombat(config.withRounds(mine, mine)));

        assertThat(DigCombat.upgrade(named, config.withRounds(first, mine, first, walled.withName("Mine"))))
                .hasToString("kept the moment in round 4");
        assertThat(DigCombat.upgrade(named, config.withRounds(first, first, mine)))
                .hasToString("kept the moment in round 3");
        assertThat(DigCombat.upgrade(named, config.withRounds(mine, first))).hasToString("kept the moment in round 1");
        assertThat(DigCombat.upgrade(named, config.withRounds(first, walled)))
                .hasToString("kept the moment in round 2");
        assertThat(DigCombat.upgrade(twin, config.withRounds(first, mine, mine)))
                .hasToString("kept the moment in round 3");
        assertThat(DigCombat.upgrade(twin, config.withRounds(mine, walled))).hasToString("kept the moment in round 2");
    }

    @Test
    void oneWhoHasLoopedGoesOnWhenRoundsAreAdded() {
        DigCombatConfig preset = DigPresets.saltglowPreset();
        DigCombatConfig longer = preset.toBuilder()
                .addRounds(preset.rounds().get(0).withName("Added"))
                .build();
        for (int round : List.of(16, 17, 20, 30)) {
            DigCombat old = DigCombat.createDigCombat(preset.withStartRound(round));
            old.tick(3, DigInput.NONE);

            DigCombat game =
                    DigCombat.from(saved(DigCombat.upgrade(saved(old), longer).game()));

            assertThat(game.state()).isEqualTo(old.state());
            assertThat(game.roundDef()).isEqualTo(old.roundDef());
            assertThat(game.roundIndex(round + 1)).isEqualTo(old.roundIndex(round) + 1);
        }
    }

    @Test
    void aFigureThatThePlayerIsPastRestartsTheRound() {
        Scene timed = Scene.of("P#s").with(config -> config.withTimeLimit(90));
        Scene tough = Scene.of("P.s").oneShot().enemy("statue", kind -> kind.withHitPoints(4));
        Play wounding = tough.play().fire(10).idle(90).fire(10);

        assertThat(DigCombat.upgrade(
                                saved(timed.play().idle(61 * 60).game),
                                timed.config().withTimeLimit(60))
                        .restartReason())
                .contains("state.lifeTime: 61 is out of range; it must be 0 to 60");
        for (int hitPoints = 1; hitPoints <= 3; hitPoints++) {
            int now = hitPoints;
            assertThat(DigCombat.upgrade(
                                    saved(wounding.game),
                                    tough.enemy("statue", kind -> kind.withHitPoints(now))
                                            .config())
                            .keptMoment())
                    .isEqualTo(hitPoints == 3);
        }
    }

    @Test
    void aShorterLimitLeavesThePlayerTheTimeThatTheyHad() {
        Scene timed = Scene.of("P#s").with(config -> config.withTimeLimit(9));

        DigUpgrade upgrade = DigCombat.upgrade(
                saved(timed.play().idle(5 * 60).game), timed.config().withTimeLimit(5.1));

        assertThat(upgrade.keptMoment()).isTrue();
        assertThat(upgrade.game().state().timeLeft()).contains(4.0);
    }

    @Test
    void aChangeThatWouldKillThePlayerAsTheyLoadRestartsTheRound() {
        Scene scene = Scene.of("P...s");
        DigSnapshot save = saved(scene.play().move(RIGHT, 32).game);

        assertThat(DigCombat.upgrade(save, scene.config().withTouchRadius(0.7)).keptMoment())
                .isTrue();
        assertThat(DigCombat.upgrade(save, scene.config().withTouchRadius(0.9)).restartReason())
                .contains("the changes would cost a life at once");
    }

    @Test
    void usedContinuesSurviveAVersionThatHasNone() {
        Scene scene = Scene.of("P.s").with(config -> config.withLives(1).withContinues(3));
        Play play = scene.play();
        for (int i = 0; i < 3; i++) {
            play.command(DigCommand.GIVE_UP).idle(40).command(DigCommand.CONTINUE);
        }

        DigCombat without = DigCombat.upgrade(saved(play.game), scene.config().withContinues(0))
                .game();
        DigCombat back = DigCombat.upgrade(saved(without), scene.config()).game();

        assertThat(without.outcome().status()).isEqualTo("playing-after-continue");
        assertThat(back.snapshot()).isEqualTo(play.game.snapshot());
        assertThat(DigCombat.upgrade(saved(back), scene.config(), Option.FRESH_CONTINUES)
                        .game()
                        .state()
                        .continuesLeft())
                .isEqualTo(3);
    }

    @Test
    void aRoundThatStartsAgainOrHadEndedIsNotPaidForAgain() {
        Consumer<RuleSetup> wages = rule -> {
            Variable days = rule.variable("days", Scope.GAME);
            Variable shift = rule.variable("shift", Scope.ROUND);
            rule.onRoundStart(game -> {
                game.pay(100);
                game.add(days, 1);
                game.add(shift, 1);
            });
            rule.onEvent((game, event) -> game.add(shift, event.kind() == CLEAR || event.kind() == GAME_OVER ? 5 : 0));
        };
        Scene scene = Scene.of("P+.s").with(config -> config.withLives(1));
        for (Play play : List.of(
                scene.play(wages).idle(3),
                scene.play(wages).until(DigInput.of(RIGHT, false), CLEAR),
                scene.play(wages).command(DigCommand.GIVE_UP).until(GAME_OVER))) {
            DigUpgrade upgrade = upgraded(play, OLD, wages);

            assertThat(upgrade.keptMoment()).isFalse();
            assertThat(upgrade.game().outcome()).isEqualTo(play.game.outcome());
            assertThat(upgrade.game().state().variables())
                    .isEqualTo(play.state().variables());
            assertThat(upgrade.game().drain()).allMatch(event -> event.points() == 0);
        }
    }

    @Test
    void aRuleMigratesItsVariablesAndTheHostHearsOfTheRest() {
        Play play = OLD.play(rule -> {
            Variable gold = rule.variable("gold", Scope.GAME);
            Variable gems = rule.variable("gems", Scope.GAME);
            rule.onRoundStart(game -> game.set(gems, game.add(gold, 500) / 100));
        });
        Consumer<RuleSetup> version2 = rule -> {
            Variable coins = rule.variable("coins", Scope.GAME);
            rule.variable("air", Scope.GAME, 600);
            rule.onUpgrade((game, old) -> game.set(coins, old.get("gold") + old.version()));
            rule.onRoundStart(game -> game.add(coins, 500));
        };

        for (Scene scene : List.of(OLD, Scene.of("P.s"))) {
            DigUpgrade upgrade = upgraded(play, scene, version2);
            assertThat(upgrade.game().state().variables()).isEqualTo(Map.of("test.air", 600L, "test.coins", 501L));
            assertThat(upgrade.dropped()).containsExactly("the variable test.gems, which was 5");
        }
        assertThat(DigCombat.upgrade(saved(play.game), OLD.config()).dropped())
                .containsExactly(
                        "the rule test",
                        "the variable test.gems, which was 5",
                        "the variable test.gold, which was 500");
        assertThatThrownBy(() -> upgraded(play, OLD, rule -> rule.onUpgrade((game, old) -> old.get("golf"))))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("did you mean \"gold\"");
    }

    @Test
    void aRuleMigratesItsArraysAndCellVariablesToo() {
        Play play = OLD.play(rule -> {
            var bag = rule.array("bag", Scope.GAME, 2);
            var heat = rule.cellVariable("heat", Scope.ROUND);
            rule.onRoundStart(game -> {
                game.set(bag, 1, 500);
                game.set(heat, 1, 0, 7);
            });
        });

        DigUpgrade upgrade = upgraded(play, OLD, rule -> {
            Variable sum = rule.variable("sum", Scope.GAME);
            rule.onUpgrade((game, old) ->
                    game.set(sum, old.array("bag")[1] + old.cell("heat", 1, 0) + old.cell("heat", -1, 0)));
        });

        assertThat(upgrade.game().state().variables()).isEqualTo(Map.of("test.sum", 507L));
        assertThat(upgrade.dropped()).isEmpty();
        assertThatThrownBy(() -> upgraded(play, OLD, rule -> rule.onUpgrade((game, old) -> old.array("bags"))))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("did you mean \"bag\"");
    }

    @Test
    void aRuleSetsItsSpeedFactorAnew() {
        Scene scene = Scene.of("P....s");
        Play play = scene.play(rule -> rule.onLifeStart(game -> game.scalePlayerSpeed(0.5)));

        new Play(upgraded(play, scene, rule -> rule.onUpgrade((game, old) -> game.scalePlayerSpeed(2)))
                        .game())
                .move(RIGHT, 5)
                .assertPlayerAt(1, 0);
    }

    @Test
    void aWallThatARuleHadOpenedCanLeaveTheMap() {
        Consumer<RuleSetup> opening = rule -> rule.onRoundStart(game -> game.open(1, 0));
        Play play = Scene.of("PX#s").play(opening).move(RIGHT, 10);

        DigUpgrade upgrade = upgraded(play, Scene.of("P##s"), opening);

        assertThat(upgrade.keptMoment()).as(upgrade.toString()).isTrue();
        new Play(DigCombat.from(saved(upgrade.game()), List.of(new TestRule("test", 2, opening)))).assertPlayerAt(1, 0);
    }

    @Test
    void aWaitingCommandIsKeptIfTheGameStillTakesIt() {
        DigCombat old = OLD.play(rule -> rule.onCommand("buy", (game, value) -> {})).game;
        old.tick(0.001, DigInput.NONE.withCommand(DigCommand.of("buy", 2)));
        old.tick(0.001, DigInput.NONE.withCommand(DigCommand.GIVE_UP));

        DigUpgrade upgrade = DigCombat.upgrade(saved(old), OLD.config());

        assertThat(upgrade.dropped()).containsExactly("the rule test", "the waiting command buy 2");
        assertThat(new Play(upgrade.game()).idle(1).game.lives()).isEqualTo(2);
        assertThat(new Play(DigCombat.upgrade(saved(old), OLD.config(), Option.NO_WAITING_COMMANDS)
                                .game())
                        .idle(1)
                        .game
                        .lives())
                .isEqualTo(3);
    }

    @Test
    void aSaveOfAnotherGameIsRefusedUnlessTheHostMeansIt() {
        DigSnapshot save =
                saved(DigCombat.createDigCombat(DigPresets.saltglowPreset().withName("Saltglow")));
        DigCombatConfig other = DigPresets.rootboundPreset().withName("Rootbound");

        assertThatThrownBy(() -> DigCombat.upgrade(save, other))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageStartingWith("name: the save is of the game \"Saltglow\", not of \"Rootbound\"");
        assertThat(DigCombat.upgrade(save, other, Option.OTHER_NAME)
                        .game()
                        .config()
                        .name())
                .contains("Rootbound");
    }
}
