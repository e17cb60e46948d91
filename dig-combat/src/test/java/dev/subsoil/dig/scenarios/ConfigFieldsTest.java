package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Changes one field of an arena at a time, and looks for a difference in what happens or where anyone is. */
class ConfigFieldsTest {
    /** Labels are for the host, and the editions and a host's rules have tests of their own. */
    private static final Set<String> EXEMPT = Set.of(
            "DigRound.palette",
            "DigRound.name",
            "DigRound.properties",
            "DigRound.extensions",
            "DigCombatConfig.name",
            "DigCombatConfig.version",
            "DigCombatConfig.properties",
            "DigCombatConfig.rules",
            "DigCombatConfig.extensions");

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final List<List<DigInput>> SCRIPTS =
            IntStream.range(0, 12).mapToObj(seed -> Arenas.mash(seed, 4000)).toList();

    /** A line of config-fields.txt. */
    record Change(String arena, String path, String json) {
        DigCombatConfig before() {
            return switch (arena) {
                case "ball" -> Arenas.BALL;
                case "duel" -> Arenas.DUEL;
                case "cave" -> Arenas.CAVE;
                case "vault" -> Arenas.VAULT;
                default -> Arenas.HARPOON;
            };
        }

        DigCombatConfig after() throws IOException {
            JsonNode root = MAPPER.readTree(DigJson.write(before()));
            JsonPointer pointer = JsonPointer.compile("/" + path.replace('.', '/'));
            ((ObjectNode) root.at(pointer.head())).set(pointer.last().getMatchingProperty(), MAPPER.readTree(json));
            return DigJson.readConfig(root.toString());
        }
    }

    static List<Change> changes() throws IOException {
        try (InputStream table = ConfigFieldsTest.class.getResourceAsStream("config-fields.txt")) {
            return new String(table.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(" +", 3))
                    .map(words -> new Change(words[0], words[1], words[2]))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aFieldChangesPlay(Change change) throws IOException {
        for (int edition = 1; edition <= change.before().rules(); edition++) {
            assertThat(playDifferently(
                            change.before().withRules(edition), change.after().withRules(edition)))
                    .as("%s changes play in edition %d", change, edition)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            harpoon | rounds.0.palette    | 3
            ball    | rounds.0.palette    | 3
            vault   | rounds.0.name       | "Other"
            vault   | rounds.0.properties | {}
            vault   | name                | "Other"
            vault   | version             | "2"
            vault   | properties          | {}
            """)
    void aLabelDoesNot(String arena, String path, String json) throws IOException {
        Change change = new Change(arena, path, json);
        assertThat(change.after()).isNotEqualTo(change.before());
        assertThat(playDifferently(change.before(), change.after())).isFalse();
    }

    @Test
    void theTableHasEveryField() throws Exception {
        Set<String> listed = new TreeSet<>(EXEMPT);
        for (Change change : changes()) {
            Object at = change.before();
            for (String key : change.path().split("\\.", -1)) {
                at = at instanceof Optional<?> optional ? optional.orElseThrow() : at;
                if (at instanceof List<?> list) {
                    at = list.get(Integer.parseInt(key));
                } else if (at instanceof Map<?, ?> map) {
                    at = map.get(key);
                } else {
                    listed.add(at.getClass().getSimpleName() + "." + key);
                    at = at.getClass().getMethod(key).invoke(at);
                }
            }
        }
        Set<String> fields = new TreeSet<>();
        collectFields(DigCombatConfig.class, fields);

        assertThat(listed).containsExactlyInAnyOrderElementsOf(fields);
    }

    private static void collectFields(Type type, Set<String> fields) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType container) {
            for (Type element : container.getActualTypeArguments()) {
                collectFields(element, fields);
            }
        } else if (type instanceof Class<?> union && union.isInterface() && union.isSealed()) {
            for (Class<?> member : union.getPermittedSubclasses()) {
                collectFields(Class.forName(member.getName().replace("Abstract", "")), fields);
            }
        } else if (type instanceof Class<?> value) {
            for (Method wither : value.getDeclaredMethods()) {
                String name = wither.getName();
                if (name.matches("with[A-Z].*")) {
                    String field = Character.toLowerCase(name.charAt(4)) + name.substring(5);
                    fields.add(value.getSimpleName() + "." + field);
                    collectFields(value.getMethod(field).getGenericReturnType(), fields);
                }
            }
        }
    }

    private static boolean playDifferently(DigCombatConfig one, DigCombatConfig other) {
        for (List<DigInput> script : SCRIPTS) {
            DigCombat first = DigCombat.createDigCombat(one);
            DigCombat second = DigCombat.createDigCombat(other);
            for (DigInput input : script) {
                if (!stepAndWatch(first, input).equals(stepAndWatch(second, input))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Leaves out timers and meters, which may only repeat the config. */
    private static List<Object> stepAndWatch(DigCombat game, DigInput input) {
        game.step(game.status() == DigStatus.GAME_OVER ? input.withCommand(DigCommand.CONTINUE) : input);
        List<Object> seen = new ArrayList<>(List.of(game.drain(), game.status(), game.playerX(), game.playerY()));
        for (int i = 0; i < game.enemyCount(); i++) {
            seen.addAll(List.of(game.enemyX(i), game.enemyY(i), game.enemyPhase(i)));
        }
        return seen;
    }
}
