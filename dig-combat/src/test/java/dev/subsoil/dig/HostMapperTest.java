package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.preset.DigPresets;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Configs, states and each of their parts work under a mapper that knows nothing of Subsoil. */
class HostMapperTest {
    private final ObjectMapper mapper = new ObjectMapper();

    /** These follow from what a save holds. */
    private static final List<String> ONLY_SHOWN =
            List.of("progress", "statusProgress", "effects", "collected", "timeLeft", "continuesLeft", "hitPoints");

    record Level(List<DigRound> rounds, Map<String, EnemyKindDef> kinds, WeaponDef weapon, Difficulty difficulty) {}

    @Test
    void everyTypeOfPartComesBackEqual() throws Exception {
        Map<Class<?>, Set<Object>> parts = new HashMap<>();
        collect(DrawnRoundsTest.everyKey(), parts);
        DigCombat riot = DigCombat.createDigCombat(RiotRule.addTo(RandomGames.config(0), 0), List.of(new RiotRule()));
        riot.tick(5, DigInput.NONE);
        collect(riot.state(), parts);
        for (long seed = 0; seed < 60; seed++) {
            DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
            collect(game.config(), parts);
            for (DigInput input : RandomGames.script(seed, 1200)) {
                game.step(input);
                if (game.stepCount() % 30 == 0) {
                    collect(
                            List.of(
                                    game.state(),
                                    game.field().objects(),
                                    game.field().items()),
                            parts);
                }
            }
        }

        assertThat(parts.keySet().stream().map(Class::getSimpleName)).containsAll(immutableTypes());
        for (var sort : parts.entrySet()) {
            for (Object part : sort.getValue()) {
                assertThat(mapper.readValue(mapper.writeValueAsString(part), sort.getKey()))
                        .isEqualTo(part);
            }
        }
    }

    @Test
    void partsWorkAsFieldsOfAHostsClass() throws IOException {
        DigCombatConfig config = DigPresets.rootboundPreset();
        Level level =
                new Level(config.rounds(), config.enemies(), config.weapon().orElseThrow(), DigDifficulty.EASY);

        String json = mapper.writeValueAsString(level);

        assertThat(mapper.readValue(json, Level.class)).isEqualTo(level);
        assertThat(mapper.readTree(json).at("/weapon/kind").asText()).isEqualTo("ball");
        assertThat(mapper.readTree(json).at("/difficulty").asText()).isEqualTo("easy");
    }

    @Test
    void aPartOfTheWrongSortOrWithAWrongKeyIsRefused() throws IOException {
        String ball =
                mapper.writeValueAsString(DigPresets.rootboundPreset().weapon().orElseThrow());

        assertThatThrownBy(() -> mapper.readValue(ball, HarpoonDef.class))
                .hasCauseInstanceOf(InvalidDataException.class)
                .hasMessageContaining("is not a HarpoonDef");
        assertThatThrownBy(() -> mapper.readValue("{\"kind\": \"a\", \"att\": [1, 2]}", EnemySpawn.class))
                .hasMessageContaining("did you mean \"at\"?");
    }

    /** The save is written by other code, straight from the integers. */
    @Property(tries = 40, seed = "21")
    void aStateIsSpelledAsInASave(@ForAll long seed) throws IOException {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        for (DigInput input : RandomGames.script(seed, 900)) {
            game.step(input);
            if (game.stepCount() % 100 == 0) {
                JsonNode saved = mapper.readTree(DigJson.write(game.snapshot())).get("state");
                assertWithin(mapper.readTree(DigJson.write(game.state())), saved, "");
            }
        }
    }

    private static void assertWithin(JsonNode shown, JsonNode saved, String path) {
        if (shown.isObject()) {
            ((ObjectNode) shown).remove(ONLY_SHOWN);
            shown.properties()
                    .forEach(key -> assertWithin(key.getValue(), saved.path(key.getKey()), path + "." + key.getKey()));
        } else if (shown.isArray()) {
            assertThat(shown.size()).as(path).isEqualTo(saved.size());
            IntStream.range(0, shown.size()).forEach(i -> assertWithin(shown.get(i), saved.get(i), path + "." + i));
        } else {
            assertThat(shown).as(path).isEqualTo(saved);
        }
    }

    /** Keeps a few values of each type that is reachable from a value. */
    private static void collect(Object value, Map<Class<?>, Set<Object>> parts) throws ReflectiveOperationException {
        if (value instanceof Collection<?> values) {
            for (Object element : values) {
                collect(element, parts);
            }
        } else if (value instanceof Map<?, ?> map) {
            collect(map.values(), parts);
        } else if (value instanceof Optional<?> optional) {
            collect(optional.stream().toList(), parts);
        } else if (value.getClass().getName().startsWith("dev.subsoil.dig")) {
            Set<Object> kept = parts.computeIfAbsent(value.getClass(), type -> new LinkedHashSet<>());
            if (kept.size() < 20) {
                kept.add(value);
            }
            for (Method method : value.getClass().getDeclaredMethods()) {
                if (isAttribute(method) && !value.equals(method.invoke(value))) {
                    collect(method.invoke(value), parts);
                }
            }
        }
    }

    private static boolean isAttribute(Method method) {
        return (method.getModifiers() & (Modifier.PUBLIC | Modifier.STATIC)) == Modifier.PUBLIC
                && method.getParameterCount() == 0
                && !method.getName().matches("toString|hashCode|toBuilder");
    }

    private static List<String> immutableTypes() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            return files.filter(file -> !file.getParent().endsWith("preset"))
                    .map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith("Abstract"))
                    .map(name -> name.replaceAll("^Abstract|\\.java$", ""))
                    .toList();
        }
    }
}
