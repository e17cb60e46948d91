package dev.subsoil.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.Outcome;
import dev.subsoil.dig.DeterminismCheck;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.dig.view.RuleMarks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample rules with shots, teleporters and fog, in the games that use them. */
class RicherRulesTest {
    private static final List<DigRule> RULES = List.of(new Blaster(), new Waystones(), new Fog());

    private static DigCombatConfig config(String name) {
        return DigJson.readConfig(Path.of("games", name + ".json"), RULES)
                .withTimings(DigTimings.builder().readySeconds(0).build());
    }

    private static DigCombat game(DigCombatConfig config) {
        return DigCombat.createDigCombat(config, RULES);
    }

    private static void walk(DigCombat game, Direction way, Predicate<DigCombat> arrived) {
        for (int step = 0; step < 600 && !arrived.test(game); step++) {
            game.step(DigInput.of(way, false));
        }
        assertThat(game).matches(arrived);
    }

    /** The boss stands at the end of a corridor, and throws a ring as often as the settings say. */
    private static DigCombat duel(Settings settings) {
        DigCombatConfig config = config("spore-queen");
        Map<String, EnemyKindDef> still = new TreeMap<>(config.enemies());
        still.replaceAll((name, kind) -> kind.withSpeed(0));
        DigRound corridor = DigRound.builder()
                .addMap("P...Q..")
                .putExtensions("blaster", settings.with("phases", List.of("drone", "warden")))
                .build();
        return game(config.withEnemies(still)
                .withRounds(corridor)
                .withPlayer(config.player().withDirection(Direction.RIGHT)));
    }

    @Test
    void theBossGoesThroughItsPhasesUnderOneIdAndOnlyTheLastWinsTheRound() {
        DigCombat game = duel(Settings.NONE.with("spores", List.of(1, 1)).with("volley", 3600));
        List<String> seen = new ArrayList<>();
        while (game.status() == DigStatus.PLAYING && game.stepCount() < 1200) {
            EnemyState boss = game.state().enemies().get(0);
            seen.add(boss.id() + " " + boss.kind() + " " + boss.hitPoints());
            game.step(DigInput.of(null, true));
        }

        assertThat(seen.stream().distinct())
                .containsExactly(
                        "enemy-1 drone 3",
                        "enemy-1 drone 2",
                        "enemy-1 drone 1",
                        "enemy-1 warden 3",
                        "enemy-1 warden 2",
                        "enemy-1 warden 1");
        assertThat(game.outcome()).isEqualTo(new Outcome("clear", 2000));
        assertThat(game.enemyX(0)).as("knocked back").isEqualTo(6);
    }

    @Test
    void aRingOfSporesKillsAndGoesWithTheLife() {
        DigCombat game = duel(Settings.NONE.with("spores", List.of(200, 1)));
        game.tick(2, DigInput.NONE);
        assertThat(game.state().bodies()).hasSize(200);

        game.tick(2, DigInput.NONE);
        assertThat(game.state().deathCause()).contains(DeathCause.RULE);
        walk(game, Direction.UP, each -> each.status() == DigStatus.PLAYING);
        assertThat(game.state().bodies()).isEmpty();
    }

    @Test
    void aPortalCarriesThePlayerOnceAndABeaconMovesTheRestart() {
        DigCombat game = game(config("waystones"));
        walk(game, Direction.RIGHT, each -> each.playerX() > 5);
        game.tick(1, DigInput.NONE);
        assertThat(game.playerX()).isEqualTo(9);

        walk(game, Direction.RIGHT, each -> each.playerX() > 12);
        game.step(DigInput.NONE.withCommand(DigCommand.GIVE_UP));
        walk(game, Direction.UP, each -> each.status() == DigStatus.PLAYING);
        assertThat(List.of(game.playerX(), game.playerY())).containsExactly(11.0, 1.0);
    }

    @Test
    void aPortalWithNoTwinIsRefused() {
        DigCombatConfig config = config("waystones");
        DigRound odd = config.rounds()
                .get(0)
                .withExtensions(Map.of("waystones", Settings.NONE.with("portals", List.of(Cell.of(1, 1)))));

        assertThatThrownBy(() -> game(config.withRounds(odd)))
                .hasMessage(
                        "rounds[0].extensions.waystones.portals: the last of the 1 has no twin; list them in pairs");
    }

    @Test
    void theLampLightsTunnelsFurtherThanEarthAndLeavesAMemory() {
        DigCombat game = game(config("blackdamp"));
        assertThat(List.of(light(game, 6, 1), light(game, 7, 1), light(game, 1, 3), light(game, 1, 4)))
                .containsExactly(2L, 0L, 2L, 0L);

        walk(game, Direction.RIGHT, each -> each.playerX() > 7);
        assertThat(List.of(light(game, 7, 1), light(game, 1, 3), light(game, 1, 4)))
                .containsExactly(2L, 1L, 0L);
    }

    private static long light(DigCombat game, int col, int row) {
        return game.cellValue("fog.light", col, row);
    }

    @Test
    void theWindowBlacksOutTheUnknownOnlyIfAPropertyNamesTheFog() {
        DigCombatConfig config = config("blackdamp");
        DigCombat misspelt = game(
                config.withProperties(Settings.NONE.with("fog", "fog.lihgt").with("tint fog.light", "red")));

        assertThat(List.of(isBlackInTheMiddle(game(config)), isBlackInTheMiddle(misspelt)))
                .containsExactly(true, false);
        assertThat(RuleMarks.mistakes(misspelt))
                .containsExactly(
                        "properties.fog: name one of the rules' cell variables, which are [fog.light]",
                        "properties.tint fog.light: give a colour such as \"#ff6010\"");
    }

    private static boolean isBlackInTheMiddle(DigCombat game) {
        Picture picture = new Picture(340, 280);
        new Renderer().draw(picture, game, 1, Caption.of("", ""));
        return (picture.image().getRGB(200, 170) & 0xFFFFFF) == 0;
    }

    @ParameterizedTest
    @ValueSource(strings = {"spore-queen", "waystones", "blackdamp"})
    void eachPassesTheDeterminismCheckWithTwoPlayers(String name) {
        assertThat(DeterminismCheck.run(config(name).withStartRound(2).withPlayers(2), () -> RULES, 200))
                .isEmpty();
    }
}
