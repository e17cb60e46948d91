package dev.subsoil.examples.rules;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each example does what it says, on a small field. The player goes 0.1 cells a step. */
class ExampleRulesTest {
    private final List<DigEvent> events = new ArrayList<>();
    private DigCombat game;

    private void start(String extensions, String... map) {
        String json = """
                {"extends": "deep-mine", "difficulty": "arcade", "extensions": %s, "loopFrom": 0,
                 "vegetable": null, "escape": null, "digScore": null, "speedUp": [], "ai": {"chase": 1},
                 "timings": {"readySeconds": 0, "clearSeconds": 0}, "player": {"start": [0, 0], "speed": 6},
                 "weapon": {"pumps": 1, "range": 8},
                 "enemies": {"seep": {"speed": 0, "score": [1000]}, "ambusher": {"speed": 3, "ghosts": false, "score": [1]}},
                 "field": {"symbols": {"P": {"player": true}, "s": {"enemy": "seep"}, "a": {"enemy": "ambusher"}}},
                 "rounds": [{"map": ["%s"]}]}""".formatted(extensions, String.join("\", \"", map));
        game = DigCombat.createDigCombat(DigJson.readConfig(json), ClassPathRules.all());
    }

    private void play(DigInput input, int steps) {
        for (int i = 0; i < steps; i++) {
            game.step(input);
            events.addAll(game.drain());
        }
    }

    private void command(String name, long value) {
        play(DigInput.NONE.withCommand(DigCommand.of(name, value)), 1);
    }

    private void shoot() {
        play(DigInput.of(null, true), 40);
        play(DigInput.NONE, 1);
    }

    @Test
    void theShopSellsOnlyBetweenRoundsAndOnlyWhatCanBePaidFor() {
        start("{\"shop\": {\"lifePrice\": 600, \"bootsPrice\": 300}}", "P....s");
        command("buy", 1);
        shoot();
        command("buy", 1);
        command("buy", 1);
        command("buy", 2);
        assertThat(List.of(game.status(), game.score(), game.lives())).containsExactly(DigStatus.CLEAR, 100L, 5);
        command("buy", 3);
        assertThat(events)
                .filteredOn(DigEvent.Custom.class::isInstance)
                .extracting("name")
                .containsExactly("too-dear", "sold-out");

        command("leave", 0);
        play(DigInput.of(RIGHT, false), 10);
        assertThat(List.of(game.round(), game.playerX())).containsExactly(2, 1.1);
    }

    @Test
    void theShopClosesByItself() {
        start("{\"shop\": {\"seconds\": 1}}", "P.s");
        shoot();
        assertThat(game.state().variables()).containsEntry("shop.seconds-left", 1L);
        play(DigInput.NONE, 60);

        assertThat(game.round()).isEqualTo(2);
    }

    @Test
    void theAmbusherTakesTheLongWayRoundToMeetThePlayer() {
        String[] ring = {"..P....", ".#####.", ".#####.", "...a..."};
        start("{}", ring);
        play(DigInput.NONE, 10);
        assertThat(game.enemyDirection(0)).isEqualTo(LEFT);

        start("{\"ambusher\": {}}", ring);
        play(DigInput.NONE, 10);
        assertThat(game.enemyDirection(0)).isEqualTo(RIGHT);
    }

    @Test
    void aBombOpensBedrockAndKillsWhoeverIsInItsCross() {
        start("{\"bomb\": {\"fuse\": 1}}", "....PXs#s");
        command("bomb", 0);
        assertThat(game.itemAt(4, 0)).isEqualTo("bomb");
        play(DigInput.of(LEFT, false), 59);

        assertThat(List.of(game.score(), game.remaining(), game.status())).containsExactly(500L, 1, DigStatus.PLAYING);
        assertThat(game.field().terrain(Cell.of(5, 0))).isEqualTo(Terrain.TUNNEL);
        command("bomb", 0);
        play(DigInput.NONE, 59);
        assertThat(game.state().deathCause()).contains(DeathCause.RULE);
    }

    @Test
    void eachSeatHasItsOwnBombsWhichPayItAndSpareNobody() {
        start("{\"bomb\": {\"fuse\": 1}}, \"players\": 2", "P.P#s###s");
        play(DigInput.NONE.withSeat(1, DigInput.NONE.withCommand(DigCommand.of("bomb"))), 1);
        assertThat(game.state().players().stream().map(seat -> seat.variables().get("bomb.left")))
                .containsExactly(3L, 2L);
        play(DigInput.NONE, 59);

        assertThat(List.of(game.score(0), game.score(1))).containsExactly(0L, 500L);
        assertThat(events).filteredOn(DigEvent.Death.class::isInstance).hasSize(2);
    }

    @Test
    void aComboMultipliesQuickKillsAndThenLapses() {
        start("{\"combo\": {\"seconds\": 1}}", "P.ssss");
        shoot();
        shoot();
        shoot();
        assertThat(game.score()).isEqualTo(1000 + 2000 + 3000);

        play(DigInput.NONE, 60);
        shoot();
        assertThat(game.score()).isEqualTo(7000);
    }
}
