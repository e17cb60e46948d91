package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.rule.ArrayVariable;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSettings;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A rule's arrays and cell variables, its lists of settings, and a round's own settings. */
class RuleStoresTest {
    private static final Scene SCENE = Scene.of("P..", "###");
    private static final DigCommand FILL = DigCommand.of("fill");
    private static final DigCommand WIN = DigCommand.of("win");

    private static List<DigRule> rule(Consumer<RuleSetup> install) {
        return List.of(new TestRule("test", 1, install));
    }

    /** Has an array of a length for the game, and cell variables for the round and the life. */
    private static Consumer<RuleSetup> keeper(int length) {
        return rule -> {
            ArrayVariable bag = rule.array("bag", Scope.GAME, length);
            CellVariable seen = rule.cellVariable("seen", Scope.ROUND);
            CellVariable heat = rule.cellVariable("heat", Scope.LIFE);
            rule.onCommand("fill", (game, unused) -> {
                game.set(bag, 0, Long.MIN_VALUE);
                game.set(bag, length - 1, 7 + game.get(seen, -1, 0));
                game.set(seen, 2, 1, 8);
                game.set(heat, 1, 0, game.get(seen, 2, 1) + 1);
            });
            rule.onCommand("win", (game, unused) -> game.winRound());
        };
    }

    private static List<Long> values(DigCombat game) {
        return List.of(
                game.arrayValue("test.bag", game.arrayLength("test.bag") - 1),
                game.cellValue("test.seen", 2, 1),
                game.cellValue("test.heat", 1, 0));
    }

    @Test
    void eachLastsAsItsScopeSays() {
        Play play = SCENE.play(keeper(3)).command(FILL);

        assertThat(play.game.cellVariables()).containsExactly("test.heat", "test.seen");
        assertThat(values(play.game)).containsExactly(7L, 8L, 9L);
        assertThat(values(play.command(DigCommand.GIVE_UP).until(DigEventKind.PLAYING).game))
                .containsExactly(7L, 8L, 0L);
        assertThat(values(play.command(WIN).until(DigEventKind.ROUND_START).game))
                .containsExactly(7L, 0L, 0L);
    }

    @Test
    void theyAreSavedHashedCopiedAndRewound() {
        DigCombat game = SCENE.play(keeper(3)).game;
        DigCombat before = game.copy();
        game.step(DigInput.NONE.withCommand(FILL));
        before.step(DigInput.NONE);
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())), rule(keeper(3)));

        assertThat(values(loaded)).containsExactly(7L, 8L, 9L);
        assertThat(loaded.arrayValue("test.bag", 0)).isEqualTo(Long.MIN_VALUE);
        assertThat(loaded.checksum()).isEqualTo(game.checksum()).isNotEqualTo(before.checksum());
        game.rewindTo(before);
        assertThat(values(game)).containsOnly(0L);
    }

    @Test
    void anUpgradeKeepsWhatFitsAndReportsTheRest() {
        DigCombat game = SCENE.play(keeper(3)).command(FILL).game;

        DigUpgrade longer = DigCombat.upgrade(game.snapshot(), game.config(), rule(keeper(4)));
        assertThat(values(longer.game())).containsExactly(0L, 8L, 9L);
        assertThat(longer.game().arrayValue("test.bag", 2)).isEqualTo(7);
        assertThat(longer.dropped()).isEmpty();
        assertThat(DigCombat.upgrade(game.snapshot(), game.config(), rule(keeper(2)))
                        .dropped())
                .containsExactly("the values of test.bag from index 2 on");

        DigUpgrade restarted = DigCombat.upgrade(
                game.snapshot(), game.config(), rule(keeper(3).andThen(rule -> rule.cellVariable("wet", Scope.ROUND))));
        assertThat(restarted.restartReason()).contains("rule \"test\" declares \"wet\" anew");
        assertThat(values(restarted.game())).containsExactly(7L, 0L, 0L);
    }

    @Test
    void eachMistakeIsNamed() {
        DigCombat game = SCENE.play(keeper(3)).command(FILL).game;
        String save = DigJson.write(game.snapshot());

        assertThatThrownBy(() -> game.cellValue("test.sen", 0, 0)).hasMessageContaining("did you mean \"test.seen\"?");
        assertThatThrownBy(() -> DigJson.readSnapshot(save.replace("0 0 8", "0 x 8")))
                .hasMessageStartingWith("state.extensions.test.tables.seen[1]: \"x\" is not a whole number");
        assertThatThrownBy(() -> DigCombat.from(game.snapshot(), rule(keeper(4))))
                .hasMessageContaining("bag=GAME array of 3");
        assertThatThrownBy(() -> SCENE.play(keeper(0)))
                .hasMessageEndingWith("array \"bag\": length: 0 is out of range; it must be 1 to 4096");
        assertThatThrownBy(() -> SCENE.play(rule -> {
                    ArrayVariable bag = rule.array("bag", Scope.LIFE, 2);
                    rule.onRoundStart(each -> each.set(bag, 2, 1));
                }))
                .hasMessageEndingWith("index: 2 is outside the array test.bag, which runs from 0 to 1");
    }

    @Test
    void aRoundsOwnSettingsReachItsHooksAndFirstValuesAndNoOtherRounds() {
        List<DigRule> rules = rule(rule -> {
            int wage = rule.settings().whole("wage", 1, 1, 999);
            int quota = rule.settings().whole("quota", 1, 1, 99);
            rule.variable("left", Scope.ROUND, quota);
            rule.variable("air", Scope.LIFE, -quota);
            rule.variable("rage", Scope.ENEMY, quota);
            rule.onCommand("win", (game, unused) -> {
                game.pay(wage + quota);
                game.winRound();
            });
        });
        DigRound plain = Scene.draw("P#s");
        DigRound own = plain.withExtensions(Map.of("test", Settings.NONE.with("quota", 20)));
        DigCombatConfig config = SCENE.withRule(Settings.NONE.with("wage", 100).with("quota", 3))
                .withRounds(plain, own)
                .withLoopFrom(0);
        DigCombat game = DigCombat.createDigCombat(config, rules);

        for (long quota : new long[] {3, 20, 3}) {
            Play play = new Play(DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())), rules));
            assertThat(play.state().variables()).isEqualTo(Map.of("test.left", quota, "test.air", -quota));
            assertThat(play.enemy(0).variables()).isEqualTo(Map.of("test.rage", quota));
            assertThat(play.command(WIN).one(DigEvent.Bonus.class).points()).isEqualTo(100 + quota);
            game = play.until(DigEventKind.ROUND_START).game;
        }
    }

    @Test
    void listsAreReadAndWrittenAndALoneValueIsAListOfOne() {
        List<Object> read = new ArrayList<>();
        DigCombatConfig config = DigJson.readConfig("""
                {"extends": "deep-mine", "extensions": {"test": {
                  "speeds": [1.5, 2], "counts": 3, "names": ["a"], "kinds": ["seep"], "vents": [[1, 2], {"x": 3, "y": 4}]}}}""");

        DigCombat.createDigCombat(config, rule(rule -> read.addAll(lists(rule.settings()))));

        assertThat(read)
                .containsExactly(
                        List.of(1.5, 2.0),
                        List.of(3),
                        List.of("a"),
                        List.of("seep"),
                        List.of(Cell.of(1, 2), Cell.of(3, 4)));
        assertThat(DigJson.readConfig(DigJson.write(config))).isEqualTo(config);
    }

    private static List<Object> lists(RuleSettings settings) {
        return List.of(
                settings.numbers("speeds", List.of(), 0, 9),
                settings.wholes("counts", List.of(1), 1, 9),
                settings.texts("names", List.of()),
                settings.enemyKinds("kinds", List.of()),
                settings.cells("vents"));
    }

    @Test
    void aBadSettingOfARoundIsNamedWithItsLine() {
        String json = """
                {"extends": "deep-mine", "loopFrom": 0, "vegetable": null, "extensions": {"test": {}},
                 "rounds": [{"map": ["..."], "player": [0, 0], "enemies": [{"kind": "seep", "at": [2, 0]}], "extensions": {"test": {
                  "counts": [1, 2.5],
                  "kinds": ["sep"],
                  "vents": [[3, 0], 4],
                  "sped": 1}}}]}""";
        List<DigRule> rules = rule(rule -> lists(rule.settings()));

        assertThatThrownBy(() -> DigJson.readConfig(json, rules)).hasMessage("""
                rounds[0].extensions.test.counts[1]: 2.5 is not a whole number (line 3)
                rounds[0].extensions.test.kinds[0]: "sep" is not a kind of enemy; did you mean "seep"? (line 4)
                rounds[0].extensions.test.vents[0]: (3,0) is outside the map of rounds[0], which runs from (0,0) to (2,0) (line 5)
                rounds[0].extensions.test.vents[1]: 4 is not a cell; write a list of cells as [[4, 0], [7, 2]] (line 5)
                rounds[0].extensions.test.sped: "sped" is not a key here; did you mean "speeds"? (line 6)""");
        assertThatThrownBy(() -> DigJson.readConfig(json.replace("{\"test\": {}}", "{\"tests\": {}}")))
                .hasMessageStartingWith(
                        "rounds[0].extensions.test: \"test\" is not a rule that the config's own \"extensions\" names; did you mean \"tests\"?");
    }

    @Test
    void aRoundCannotChangeWhatARuleDeclares() {
        DigCombatConfig config = SCENE.round(
                        round -> round.withExtensions(Map.of("test", Settings.NONE.with("size", 5))))
                .withRule(Settings.NONE);

        assertThatThrownBy(() -> DigCombat.createDigCombat(
                        config,
                        rule(rule ->
                                rule.array("bag", Scope.ROUND, rule.settings().whole("size", 2, 1, 9)))))
                .hasMessageStartingWith("rounds[0].extensions.test: with these settings the rule declares")
                .hasMessageContainingAll("array of 5", "array of 2");
    }
}
