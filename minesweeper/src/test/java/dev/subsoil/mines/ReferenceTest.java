package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.conformance.Generated;
import dev.subsoil.core.conformance.Javadoc;
import dev.subsoil.core.conformance.KeyReference;
import dev.subsoil.core.conformance.KeySchema;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.mines.internal.rules.ConfigKeys;
import dev.subsoil.mines.internal.rules.Level;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the schema in the jar and the reference page in step with the source. */
class ReferenceTest {
    private static final Struct<BoardConfig> KEYS = new ConfigKeys();

    private static JsonNode schema() {
        return KeySchema.ofFile(
                "A Subsoil minesweeper config",
                KEYS,
                KeySchema.choices(words(Level.values()))
                        .put("description", "The preset to start from; list only what differs."));
    }

    private static List<String> words(Enum<?>[] values) {
        return Stream.of(values).map(Words::of).toList();
    }

    @Test
    void theShippedSchemaFollowsFromTheKeys() throws IOException {
        Generated.assertCurrent(
                Path.of("src/main/resources/dev/subsoil/mines/config.schema.json"), Json.pretty(Json.TREE, schema()));
        assertThat(schema().at("/properties/lives/minimum").asInt()).isEqualTo(1);
        assertThat(schema().at("/properties/firstClick/default").asText()).isEqualTo("safe");
    }

    @Test
    void everyAttributeOfTheConfigIsAKey() {
        assertThat(Stream.of(BoardConfig.class.getMethods())
                        .map(Method::getName)
                        .filter(name -> name.startsWith("with"))
                        .map(name -> Character.toLowerCase(name.charAt(4)) + name.substring(5)))
                .hasSameElementsAs(
                        KEYS.keysOf(KEYS.blank()).stream().map(key -> key.name).toList());
    }

    @Test
    void theReferencePageFollowsFromTheKeysAndTheEvents() throws IOException {
        JsonSubTypes.Type[] events =
                MinesEvent.class.getAnnotation(JsonSubTypes.class).value();
        assertThat(Stream.of(events).map(JsonSubTypes.Type::name)).isEqualTo(words(MinesEvent.Kind.values()));

        String head = """
                # Minesweeper's keys and events

                This page is for looking things up; [Minesweeper](../guide/minesweeper.md) teaches how it all works together.
                `ReferenceTest` writes it from the source, so change it there.

                A cell is `[x, y]` or `{"x": 4, "y": 0}`, counted from 0 at the top left. Besides the keys here, a config file may have
                `$schema`, and `extends` with `beginner`, `intermediate` or `expert`.
                """;
        String eventHead = """

                ## Events

                In JSON an event is an object with its `kind` and its fields.

                | Kind | Type in `MinesEvent` | What has happened | Fields |
                |---|---|---|---|
                """;
        Generated.assertCurrent(
                Path.of("../docs/reference/minesweeper.md"),
                head
                        + KeyReference.tables(KEYS).replace("## The top level", "## Keys")
                        + eventHead
                        + Stream.of(events).map(ReferenceTest::row).collect(Collectors.joining()));
    }

    private static String row(JsonSubTypes.Type event) {
        Class<?> type = event.value();
        String fields = Stream.of(type.getRecordComponents())
                .map(field -> "`%s`: %s.".formatted(field.getName(), Javadoc.of(type, field.getName())))
                .collect(Collectors.joining("<br>"));
        return "| `%s` | `%s` | %s | %s |\n"
                .formatted(event.name(), type.getSimpleName(), Javadoc.of(type), fields)
                .replace("Tile#", "");
    }
}
