package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.conformance.Generated;
import dev.subsoil.core.conformance.Javadoc;
import dev.subsoil.core.conformance.KeyReference;
import dev.subsoil.core.conformance.KeySchema;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.config.file.Presets;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the schema in the jar and the reference pages in step with the declared keys, and those with the Java types. */
class ConfigSchemaTest {
    private static final List<String> NOT_KEYS = List.of("harpoon", "ball", "toBuilder", "stillNeeds");

    private static ObjectNode schema() {
        ObjectNode bases = KeySchema.anyOf(KeySchema.choices(Presets.NAMES), KeySchema.type("string"))
                .put("description", "The preset, or the file beside this one, that this file lists changes to.");
        ObjectNode schema = KeySchema.ofFile("Subsoil dig-combat config", new ConfigKeys(), bases);
        ObjectNode added =
                schema.at("/properties/rounds").<ObjectNode>deepCopy().put("minItems", 0);
        schema.withObjectProperty("properties")
                .set("addRounds", added.put("description", "Layouts to play after those that the config has so far."));
        return schema;
    }

    @Test
    void theShippedSchemaFollowsFromTheKeys() throws IOException {
        Generated.assertCurrent(
                Path.of("src/main/resources/dev/subsoil/dig/config.schema.json"), Json.pretty(Json.TREE, schema()));
    }

    @Test
    void theReferencePageFollowsFromTheKeys() throws IOException {
        Generated.assertCurrent(
                Path.of("../docs/reference/config-keys.md"), """
                # Every key of a dig config

                This page is for looking things up; [Configs](../guide/configs.md) teaches how the keys work together. `ConfigSchemaTest`
                writes it from the source, so change it there.

                Distances are in cells, times in seconds and speeds in cells a second. A cell is `[x, y]` or `{"x": 4, "y": 0}`,
                counted from 0 at the top left. In a heading, `[]` stands for each entry of a list and `NAME` for a name of your
                choice. A required key can be left out of a file that `extends` a game which has it. Besides the keys here, a
                file may have `extends`, `addRounds` and `$schema`.
                """ + KeyReference.tables(new ConfigKeys()));
    }

    @Test
    void theSchemaHasBoundsDefaultsAndRequiredKeys() {
        JsonNode schema = schema();

        assertThat(schema.at("/properties/lives/minimum").asInt()).isEqualTo(1);
        assertThat(schema.at("/properties/lives/maximum").asInt()).isEqualTo(999);
        assertThat(schema.at("/properties/touchRadius/default").asDouble()).isEqualTo(0.6);
        assertThat(schema.at("/properties/rounds/items/required")).hasToString("[\"map\"]");
        assertThat(schema.at("/else/required")).hasToString("[\"rounds\",\"player\",\"ai\",\"clearWhen\",\"lives\"]");
        assertThat(schema.at("/properties/player").has("required")).isFalse();
    }

    @Test
    void everyAttributeOfEveryTypeIsADescribedKey() {
        assertDeclared(new ConfigKeys());
    }

    private static <T> void assertDeclared(Shape<T> shape) {
        if (shape instanceof Struct<T> struct) {
            Class<?> declared = struct.type.getSuperclass() == Object.class
                    ? struct.type.getInterfaces()[0]
                    : struct.type.getSuperclass();
            List<Key<?>> keys = struct.keysOf(struct.blank());
            assertThat(keys.stream().map(key -> key.name))
                    .containsExactlyInAnyOrderElementsOf(Stream.of(declared.getDeclaredMethods())
                            .filter(method -> method.getReturnType() != struct.type
                                    && method.getReturnType() != WeaponDef.Kind.class)
                            .map(method -> method.getName())
                            .filter(name -> !NOT_KEYS.contains(name))
                            .toList());
            for (Key<?> key : keys) {
                assertThat(Javadoc.of(struct.type, key.name)).endsWith(".");
                assertDeclared(key.shape);
            }
        } else if (shape instanceof Union<T> union) {
            union.objects.forEach(ConfigSchemaTest::assertDeclared);
        } else if (shape instanceof Containers.Holder holder) {
            int most = holder instanceof Containers.ListOf<?> list ? list.max : ((Containers.MapOf<?>) holder).max;
            assertThat(most).as("every list and map has a limit").isLessThanOrEqualTo(65_536);
            assertDeclared(holder.element());
        }
    }
}
