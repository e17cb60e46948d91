package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DeathCause;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFileTest {
    private static final ObjectMapper PLAIN = new ObjectMapper();

    /** A host's own save game. */
    record Slot(
            String name, DigSnapshot game, DigCombatConfig config, DigInput input, List<DigEvent> log, Cell marker) {}

    private static DigCombat played(long seed) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        RandomGames.script(seed, 1 + Math.floorMod(seed * 31, 700)).forEach(game::step);
        return game;
    }

    /** Returns whether it played. Whatever is accepted must also save and load again. */
    static boolean assertRefusedOrPlays(Supplier<DigCombat> open, long seed) {
        DigCombat game;
        try {
            game = open.get();
        } catch (InvalidDataException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("jackson", "Exception");
            return false;
        }
        RandomGames.script(seed, 300).forEach(game::step);
        assertThat(DigJson.readSnapshot(DigJson.write(game.snapshot())).state()).isEqualTo(game.state());
        return true;
    }

    @Test
    void aSaveCutOffAnywhereIsRefusedAsCutShort() {
        String json =
                DigJson.write(DigCombat.createDigCombat(DigCombatTest.CORRIDOR).snapshot());
        for (int length = 1; length < json.length(); length++) {
            String cut = json.substring(0, length);

            assertThatThrownBy(() -> DigJson.readSnapshot(cut))
                    .as(cut)
                    .isInstanceOf(InvalidDataException.class)
                    .hasMessageContaining("cut short");
        }
    }

    @Property(tries = 1500, seed = "1")
    @Sampled
    void aDamagedSaveIsRefusedOrPlays(@ForAll long seed) throws IOException {
        ObjectNode save = (ObjectNode) PLAIN.readTree(DigJson.write(played(seed).snapshot()));
        JsonNode config = seed % 5 == 0 ? null : save.remove("config"); // Or most of the damage would fall on it.
        ObjectNode damaged = (ObjectNode) PLAIN.readTree(JsonMutations.mutate(save.toString(), new Random(seed)));
        String json = (config == null ? damaged : damaged.set("config", config)).toString();

        boolean plays = assertRefusedOrPlays(() -> DigCombat.from(DigJson.readSnapshot(json)), seed);

        Statistics.collect(plays);
        Statistics.coverage(coverage ->
                List.of(true, false).forEach(outcome -> coverage.check(outcome).percentage(share -> share > 10)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1          | "version":2          | version: 2 is from a newer release
            subsoil-dig-save     | subsoil-dig-replay   | a file of another kind
            "status":"playing"   | "status":"game-over" | state.lives: 3 contradicts the status "game-over"
            "roundIndex":0       | "roundIndex":1       | state.roundIndex: 1 contradicts the rest of the save
            "player":{"x":8,"y":1 | "player":{"x":8,"y":2 | state.player: is not in a tunnel
            "ball":null          | "ball":{}            | state.ball: contradicts
            "accumulator":0      | "accumulator":-1     | accumulator: -1 is out of range
            """)
    void aSaveThatContradictsItselfIsRefused(String from, String to, String reason) {
        String json =
                DigJson.write(DigCombat.createDigCombat(DigCombatTest.CORRIDOR).snapshot());

        assertThatThrownBy(() -> DigJson.readSnapshot(json.replace(from, to))).hasMessageContaining(reason);
    }

    @Property(tries = 20, seed = "2")
    void ourTypesWorkAsFieldsUnderAPlainMapper(@ForAll long seed) throws IOException {
        DigCombat game = played(seed);
        Slot slot = new Slot(
                "one", game.snapshot(), game.config(), DigInput.of(Direction.UP, true), game.drain(), Cell.of(1, 2));

        String json = PLAIN.writeValueAsString(slot);

        assertThat(PLAIN.readValue(json, Slot.class)).isEqualTo(slot);
        assertThat(PLAIN.readTree(json).at("/game/version").asInt()).isEqualTo(1);
    }

    @Test
    void anEventIsOneLineWithItsKindFirst() {
        assertThat(DigJson.write(new DigEvent.Crush(7, "object-1", List.of("enemy-2"), false, 700, 3, 4.5, null)))
                .isEqualTo(
                        "{\"kind\":\"crush\",\"step\":7,\"object\":\"object-1\",\"enemies\":[\"enemy-2\"],\"player\":false,\"score\":700,\"x\":3,\"y\":4.5}");
        assertThat(DigJson.write(new DigEvent.Death(9, DeathCause.FIRE, 2, 0.5, null)))
                .isEqualTo("{\"kind\":\"death\",\"step\":9,\"cause\":\"fire\",\"x\":2,\"y\":0.5}");
    }
}
