package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Measure;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.file.ConfigFile;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever config is accepted, each state that play reaches can be saved and loaded. */
class ConfigLimitsTest {
    private static final DigCombatConfig BASE = DigPresets.rootboundPreset().withLoopFrom(0);

    private static void assertSavesAndLoads(DigCombat game) {
        assertThat(DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())))
                        .checksum())
                .isEqualTo(game.checksum());
    }

    @Test
    @Tag("soak")
    void aDeepMineOfManyLargeRoundsCanBeSaved() {
        assertSavesAndLoads(DigCombat.createDigCombat(DigPresets.deepMinePreset(DeepMineOptions.builder()
                .cols(64)
                .rows(64)
                .rocks(250)
                .roundCount(900)
                .build())));
    }

    @Test
    void aLegendMayHoldEveryCharacter() {
        FieldDef.Builder field = FieldDef.builder();
        IntStream.range(0x100, 0xD800).forEach(unit -> field.putLegend(Character.toString(unit), Terrain.TUNNEL));
        DigRound round = DigRound.builder()
                .addMap("\u0100")
                .player(Cell.of(0, 0))
                .carrierAt(Cell.of(0, 0))
                .build();

        assertSavesAndLoads(
                DigCombat.createDigCombat(BASE.withField(field.build()).withRounds(Collections.nCopies(1000, round))));
    }

    @Test
    void tooManyKindsAreRefusedInOneMessage() {
        String kinds =
                IntStream.range(0, 5000).mapToObj(i -> "\"k" + i + "\": {}").collect(Collectors.joining(","));

        assertThat(ConfigFileTest.problemsOf("{\"extends\": \"saltglow\", \"itemKinds\": {" + kinds + "}}"))
                .containsExactly("itemKinds: has 5000 entries; it must have 0 to 256 (line 1)");
    }

    @Test
    void aConfigThatLeavesNoRoomForAStateIsRefused() {
        DigRound crowded = crowded("grub", "bulb", 4096);

        assertThatThrownBy(() -> DigCombat.createDigCombat(BASE.withRounds(Collections.nCopies(50, crowded))))
                .hasMessageContaining("too large for its games to be saved");
        assertThatThrownBy(() -> DigCombat.createDigCombat(BASE.toBuilder()
                        .putEnemies("g".repeat(5000), BASE.enemies().get("grub"))
                        .build()))
                .hasMessageContaining("the name is too long");
    }

    @Test
    void textThatASaveCouldNotHoldIsRefused() {
        String tooLong = "n".repeat(50_001);

        assertThatThrownBy(() -> DigCombat.createDigCombat(BASE.withName(tooLong)))
                .hasMessageStartingWith("name: this is over the limit of 50000");
        assertThatThrownBy(() -> DigCombat.createDigCombat(BASE.withProperties(Settings.NONE.with(tooLong, 1))))
                .hasMessageStartingWith("properties.nnn");
        assertSavesAndLoads(
                DigCombat.createDigCombat(BASE.withProperties(Settings.NONE.with(tooLong.substring(1), 1))));
    }

    @Test
    void theLargestConfigWithTheLongestNamesCanBeSavedInACrowdedRound() {
        String name = "n".repeat(200);
        DigCombatConfig config = BASE.toBuilder()
                .putEnemies(name, BASE.enemies().get("grub"))
                .putObjectKinds(name, BASE.objectKinds().get("bulb"))
                .difficulty(DigDifficulty.ARCADE)
                .rounds(List.of(crowded(name, name, 4096)))
                .build();
        Measure size = Measure.of(new ConfigKeys(), config, Place.nowhere());
        Settings padding = Settings.NONE;
        for (int i = 0; i < (16_000_000 - size.bytes()) / 2 / 50_012; i++) {
            padding = padding.with("p" + i, "p".repeat(50_000));
        }
        DigCombatConfig largest =
                config.withProperties(padding).withRounds(config.rounds().get(0).withProperties(padding));
        DigCombat game = DigCombat.createDigCombat(largest);

        IntStream.range(0, 100).forEach(step -> game.step(DigInput.NONE));

        assertThat(game.enemyCount()).isGreaterThanOrEqualTo(4096);
        assertSavesAndLoads(game);
        assertThatThrownBy(() -> DigCombat.createDigCombat(largest.withProperties(largest.properties()
                        .with("a", "a".repeat(50_000))
                        .with("b", "b".repeat(50_000))
                        .with("c", "c".repeat(50_000)))))
                .hasMessageContaining("too large");
    }

    @Property(tries = 60, seed = "12")
    void theCheckNeverUnderestimatesTheJson(@ForAll long seed) {
        Random random = new Random(seed);
        String anyText = random.ints(50, 0, random.nextBoolean() ? 0x100 : 0x10000)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        DigCombatConfig config = (random.nextInt(4) == 0 ? DrawnRoundsTest.everyKey() : RandomGames.config(seed))
                .withName(anyText)
                .withSeed(seed)
                .withTouchRadius(0.001 + random.nextDouble());

        Measure size = Measure.of(new ConfigKeys(), config, Place.nowhere());

        String json = Json.compact(ConfigFile.WHOLE, config);
        assertThat(size.bytes()).isGreaterThanOrEqualTo(json.getBytes(StandardCharsets.UTF_8).length);
        assertThat(size.values()).isEqualTo(values(Json.read(json, Json.TREE)));
    }

    private static long values(JsonNode json) {
        long values = 1;
        for (JsonNode child : json) {
            values += values(child);
        }
        return values;
    }

    /** A field of the largest size, with a full nest and as many enemies, objects and items as are asked for. */
    private static DigRound crowded(String enemy, String object, int each) {
        DigRound.Builder round = DigRound.builder().player(Cell.of(0, 255)).nest(NestSpawn.of(Cell.of(255, 0), each));
        for (int y = 0; y < 256; y++) {
            round.addMap((y < 32 ? "." : "#").repeat(256));
        }
        for (int i = 0; i < each; i++) {
            round.addEnemies(EnemySpawn.of(enemy, Cell.of(i % 256, 1 + i / 256)));
            round.addObjects(ObjectSpawn.of(object, Cell.of(i % 256, 100 + i / 256)));
            round.addItems(ItemSpawn.of("glowcap", Cell.of(i % 256, 200 + i / 256)));
        }
        return round.build();
    }
}
