package dev.subsoil.dig.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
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
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes one field of an arena at a time, and looks for a difference in what happens or where anyone is. */
class ConfigFieldsTest {
    /** A palette is for the renderer, and the editions have tests of their own. */
    private static final Set<String> EXEMPT = Set.of("DigRound.palette", "DigCombatConfig.rules");

    /** The keys that the arenas do not use. */
    private static final String TESTED_APART = "(ItemKindDef|EffectDef|GateSpawn|SymbolDef|EndlessDef|Growth)\\..*"
            + "|DigCombatConfig\\.(name|version|properties|itemKinds|timeLimit|continues|extensions|endless)"
            + "|DigRound\\.(name|properties|timeLimit|clearWhen|vegetableAt|carrierAt|gates)"
            + "|EnemyKindDef\\.(hitPoints|chase)|FieldDef\\.symbols";

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final List<List<DigInput>> SCRIPTS =
            IntStream.range(0, 12).mapToObj(seed -> Arenas.mash(seed, 4000)).toList();

    /** A line of config-fields.txt. */
    record Change(String arena, String path, String json) {
        DigCombatConfig before() {
            return arena.equals("ball") ? Arenas.BALL : Arenas.HARPOON;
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
        assertThat(playDifferently(change.before(), change.after()))
                .as("%s changes play", change)
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"harpoon", "ball"})
    void thePaletteDoesNot(String arena) throws IOException {
        Change change = new Change(arena, "rounds.0.palette", "3");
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
        fields.removeIf(field -> field.matches(TESTED_APART));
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
        game.step(input);
        List<Object> seen = new ArrayList<>(List.of(game.drain(), game.status(), game.playerX(), game.playerY()));
        for (int i = 0; i < game.enemyCount(); i++) {
            seen.addAll(List.of(game.enemyX(i), game.enemyY(i), game.enemyPhase(i)));
        }
        return seen;
    }
}
