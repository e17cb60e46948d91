package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.DigUpgrade.Option;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A host's rules, and upgrades, in a game of several seats. */
class SeatRulesTest {
    private static final Scene PAIR = Scene.of("P.+Q#s");

    private static void purses(RuleSetup rule) {
        Variable coins = rule.seatVariable("coins", Scope.GAME, 10);
        Variable steps = rule.seatVariable("steps", Scope.LIFE);
        Variable pot = rule.variable("pot", Scope.LIFE);
        rule.onCommand("bet", (game, value) -> {
            game.add(coins, -value);
            game.add(pot, value);
        });
        rule.afterMoves(game -> {
            for (int seat = 0; seat < game.seatCount(); seat++) {
                game.ofSeat(seat).add(steps, game.ofSeat(seat).isInField() ? 1 : 0);
            }
        });
    }

    private static List<DigRule> rules(int version, Consumer<RuleSetup> install) {
        return List.of(new TestRule("test", version, install));
    }

    private static DigSnapshot saved(Play play) {
        return DigJson.readSnapshot(DigJson.write(play.game.snapshot()));
    }

    @Test
    void eachHookKnowsWhomItConcerns() {
        List<String> calls = new ArrayList<>();
        Play play = PAIR.play(rule -> {
            rule.onCommand("hello", (game, value) -> calls.add("command " + game.seat()));
            rule.beforeTake((game, item) -> {
                calls.add("take " + game.seat());
                return Decision.ALLOW;
            });
            rule.onEvent((game, event) -> {
                if (event.points() == 10) {
                    calls.add("event " + game.seat() + " with " + game.score() + " against "
                            + game.ofSeat(0).score());
                }
            });
        });

        play.command(1, DigCommand.of("hello")).seats(8, DigInput.NONE, DigInput.of(LEFT, false));

        assertThat(calls).containsExactly("command 1", "take 1", "event 1 with 10 against 0");
    }

    @Test
    void aRuleReadsAndActsOnAnySeat() {
        Play play = PAIR.play(rule -> rule.onCommand("curse", (game, seat) -> {
            RuleGame victim = game.ofSeat((int) seat);
            game.pay(100L * victim.player().col() + (victim.isAlive() ? 1 : 0) + (victim.isSeated() ? 10 : 0));
            victim.takeLife();
        }));

        play.command(0, DigCommand.of("curse", 1))
                .command(1, DigCommand.DROP_OUT)
                .command(0, DigCommand.of("curse", 1));

        assertThat(List.of(play.game.score(0), play.game.score(1))).containsExactly(311L + 300, 0L);
        assertThat(List.of(play.game.lives(0), play.game.lives(1))).containsExactly(3, 2);
        assertThatThrownBy(() -> play.command(0, DigCommand.of("curse", 2)))
                .hasMessageContaining("seat: 2 is out of range; it must be 0 to 1");
    }

    @Test
    void aSeatsVariableIsItsOwnAndItsLifeEndsAlone() {
        Play play = PAIR.play(SeatRulesTest::purses)
                .command(1, DigCommand.of("bet", 3))
                .command(1, DigCommand.GIVE_UP)
                .idle(3);

        assertThat(play.seat(0).variables()).isEqualTo(Map.of("test.coins", 10L, "test.pot", 3L, "test.steps", 5L));
        assertThat(play.seat(1).variables()).isEqualTo(Map.of("test.coins", 7L, "test.pot", 3L, "test.steps", 0L));
        assertThat(saved(play).state()).isEqualTo(play.state());
        assertThat(DigCombat.from(saved(play), rules(1, SeatRulesTest::purses)).checksum())
                .isEqualTo(play.game.checksum());
    }

    @Test
    void inAGameOfOneASeatsVariableOpensTheSavesOfAPlainOne() {
        Play plain = Scene.of("P#s")
                .play(rule -> rule.variable("coins", Scope.GAME, 4))
                .idle(2);

        DigCombat game = DigCombat.from(saved(plain), rules(1, rule -> rule.seatVariable("coins", Scope.GAME)));

        assertThat(game.checksum()).isEqualTo(plain.game.checksum());
        assertThat(game.state().players().get(0).variables()).isEqualTo(Map.of("test.coins", 4L));
    }

    @Test
    void anUpgradeKeepsTheSeatsAndWhatEachHad() {
        Play play = PAIR.play(SeatRulesTest::purses)
                .command(1, DigCommand.of("bet", 3))
                .seats(8, DigInput.NONE, DigInput.of(LEFT, false));
        DigCombatConfig forOne = Scene.of("P..#s").withRule(Settings.NONE);

        DigUpgrade kept = DigCombat.upgrade(saved(play), forOne, rules(2, SeatRulesTest::purses));
        DigUpgrade alone =
                DigCombat.upgrade(saved(play), forOne, rules(2, SeatRulesTest::purses), Option.CONFIG_PLAYERS);

        assertThat(kept.dropped()).isEmpty();
        assertThat(kept.game().score(1)).isEqualTo(10);
        assertThat(kept.game().state().players().get(1).variables()).containsEntry("test.coins", 7L);
        assertThat(alone.dropped())
                .containsExactly(
                        "seat 1, with 10 points",
                        "the variable test.coins of seat 1, which was 7",
                        "the variable test.steps of seat 1, which was 6");
    }

    @Test
    void aRuleMigratesEachSeatsVariable() {
        Play play = PAIR.play(SeatRulesTest::purses).command(1, DigCommand.of("bet", 3));

        DigUpgrade upgrade = DigCombat.upgrade(saved(play), PAIR.withRule(Settings.NONE), rules(2, rule -> {
            Variable gold = rule.seatVariable("gold", Scope.GAME);
            rule.onUpgrade((game, old) -> {
                for (int seat = 0; seat < old.seatCount(); seat++) {
                    game.ofSeat(seat).set(gold, old.get("coins", seat));
                }
            });
        }));

        assertThat(upgrade.game().state().players().stream()
                        .map(seat -> seat.variables().get("test.gold")))
                .containsExactly(10L, 7L);
        assertThat(upgrade.dropped()).isNotEmpty().noneMatch(loss -> loss.contains("coins"));
    }
}
