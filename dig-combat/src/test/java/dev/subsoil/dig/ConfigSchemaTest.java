package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.json.ConfigFile;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Keeps the schema in the jar in step with the codecs, and the codecs with the Java types. */
class ConfigSchemaTest {

    @Test
    void theShippedSchemaIsTheOneThatTheCodecsGive() throws IOException {
        String expected = Json.pretty(ConfigFile.CODEC.schema());
        Files.writeString(Files.createDirectories(Path.of("target")).resolve("config.schema.json"), expected);

        try (InputStream shipped = DigJson.class.getResourceAsStream("config.schema.json")) {
            assertThat(new String(shipped.readAllBytes(), StandardCharsets.UTF_8))
                    .withFailMessage("Copy target/config.schema.json to src/main/resources/dev/subsoil/dig/")
                    .isEqualTo(expected);
        }
    }

    @Test
    void everyAttributeOfEveryTypeIsDescribed() {
        assertDescribed(DigCombatConfig.class, ConfigFile.CODEC.schema());
    }

    private static void assertDescribed(Type type, JsonNode schema) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            JsonNode inner = generic.getRawType() == List.class
                    ? schema.path("items")
                    : generic.getRawType() == Map.class ? schema.path("additionalProperties") : schema;
            assertDescribed(
                    arguments[arguments.length - 1], generic.getRawType() == Map.class ? inner.at("/anyOf/0") : inner);
        } else if (type == WeaponDef.class) {
            assertDescribed(HarpoonDef.class, schema.at("/anyOf/0"));
            assertDescribed(BallDef.class, schema.at("/anyOf/1"));
        } else if (type == Difficulty.class) {
            assertDescribed(DifficultyScale.class, schema.at("/anyOf/1"));
        } else if (type instanceof Class<?> value
                && value.getPackage() == DigRound.class.getPackage()
                && !value.isEnum()
                && !value.isRecord()) {
            for (Method attribute : (value.getSuperclass() == Object.class
                            ? value.getInterfaces()[0]
                            : value.getSuperclass())
                    .getDeclaredMethods()) {
                if (attribute.getReturnType() != value
                        && schema.path("properties").has(attribute.getName())) {
                    JsonNode property = schema.path("properties").path(attribute.getName());
                    assertThat(property.path("description").asText())
                            .as("%s", attribute)
                            .endsWith(".");
                    assertDescribed(
                            attribute.getGenericReturnType(),
                            property.has("anyOf") ? property.at("/anyOf/0") : property);
                }
            }
        }
    }
}
