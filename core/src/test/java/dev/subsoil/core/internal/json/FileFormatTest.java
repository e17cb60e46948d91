package dev.subsoil.core.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormatTest {
    /** Version 1 held "coins", version 2 renamed that "cents", and version 3 counts in tenths of those. */
    private static final FileFormat<Integer> PURSE = new FileFormat<>(
            "purse",
            List.of(
                    file -> file.set("cents", file.remove("coins")),
                    file -> file.put("mills", file.remove("cents").asInt() * 10)),
            1,
            value -> 1,
            Shape.of(
                    (node, at) -> {
                        Fields fields = new Fields(node, at);
                        return fields.end(fields.get("mills", Shapes.INT));
                    },
                    (value, out) -> out.beginObject().put("mills", value).end()));

    @ParameterizedTest
    @ValueSource(strings = {"1, \"coins\": 7", "2, \"cents\": 7", "3, \"mills\": 70"})
    void opensEveryVersionThroughItsMigrations(String rest) {
        assertThat(Json.read("{\"format\": \"purse\", \"rules\": 1, \"version\": " + rest + "}", PURSE))
                .isEqualTo(70);
    }

    @Test
    void writesTheNewestVersion() {
        assertThat(Json.compact(PURSE, 70)).isEqualTo("{\"format\":\"purse\",\"version\":3,\"rules\":1,\"mills\":70}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": "purse", "version": 4, "rules": 1}  | version: 4 is from a newer release
            {"format": "purse", "version": 3, "rules": 2}  | rules: 2 is from a newer release
            {"format": "purse", "version": 0, "rules": 1}  | version: 0 is out of range
            {"format": "purse", "rules": 1}                | version: is missing
            {"format": "wallet"}                           | a file of another kind
            [1]                                            | this is not a purse file
            """)
    void refusesInOneSentence(String text, String reason) {
        var refusal = catchThrowableOfType(InvalidDataException.class, () -> Json.read(text, PURSE));

        assertThat(refusal.problems()).singleElement().asString().contains(reason);
    }
}
