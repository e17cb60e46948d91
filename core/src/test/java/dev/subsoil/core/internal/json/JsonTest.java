package dev.subsoil.core.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.InvalidDataException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static final Codec<JsonNode> RAW = Codec.of((node, at) -> node, node -> node);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a":"b"}                | {"a":"c"}                 | {"a":"c"}
            {"a":"b"}                | {"b":"c"}                 | {"a":"b","b":"c"}
            {"a":"b","b":"c"}        | {"a":null}                | {"b":"c"}
            {"a":["b"]}              | {"a":"c"}                 | {"a":"c"}
            {"a":{"b":"c"}}          | {"a":{"b":"d","c":null}}  | {"a":{"b":"d","c":null}}
            {"a":[{"b":"c"}]}        | {"a":[1]}                 | {"a":[1]}
            [1,2]                    | {"a":"b"}                 | {"a":"b"}
            {"kind":"x","a":1}       | {"kind":"y","b":2}        | {"kind":"y","a":1,"b":2}
            """)
    void merges(String base, String patch, String expected) {
        assertThat(Json.compact(Json.merge(Json.read(base, RAW), Json.read(patch, RAW))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `                  | the text is empty
            {"a": 1              | ends too early
            {"a": "b             | ends too early
            {"a": 1 "b": 2}      | a comma is missing
            {"a" 1}              | a colon must follow
            {'a': 1}             | straight double quotes
            {“a”: 1}             | straight double quotes
            {"a": True}          | in lower case
            {"a": 01}            | write numbers as
            {"a": NaN}           | write numbers as
            {"a": [1}}           | does not match
            {"a": 1} {}          | more text follows
            {"a": 1, "a": 2}     | a: this key is given twice
            """)
    void namesTheCauseOfBadSyntax(String text, String cause) {
        assertThatThrownBy(() -> Json.read(text, RAW))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(cause)
                .hasNoCause();
    }

    @Test
    void holdsToItsLimitsBothWays() {
        String many = "[" + "0,".repeat(JsonText.MAX_VALUES) + "0]";
        ArrayNode tree = Json.array();
        IntStream.range(0, JsonText.MAX_VALUES).forEach(i -> tree.add(0));

        assertThat(Json.read("[".repeat(64) + "]".repeat(64), RAW).size()).isEqualTo(1);
        assertThatThrownBy(() -> Json.read("[".repeat(65) + "]".repeat(65), RAW))
                .hasMessageContaining("64 levels");
        String text = "x".repeat(JsonText.MAX_STRING + 1);
        assertThatThrownBy(() -> Json.read('"' + text + '"', RAW)).hasMessageContaining("8,000,000 characters");
        assertThatThrownBy(() -> Json.compact(TextNode.valueOf(text))).hasMessageContaining("8,000,000 characters");
        assertThatThrownBy(() -> Json.read(many, RAW)).hasMessageContaining("1,000,000 values");
        assertThatThrownBy(() -> Json.compact(tree)).hasMessageContaining("1,000,000 values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "5.0", "\"5\"", "\" 5 \"", "0.5e1"})
    void readsAWholeNumberHoweverItIsSpelled(String text) {
        assertThat(Json.read(text, Codecs.INT)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "null", "true", "\"2,5\"", "3000000000", "1e999", "[5]"})
    void neverRoundsOrGuessesAWholeNumber(String text) {
        assertThatThrownBy(() -> Json.read(text, Codecs.INT)).hasMessageContaining("is not a whole number");
    }

    @Test
    void quotesNumbersThatJavaScriptWouldRound() {
        assertThat(Json.compact(Codecs.LONG.write(Long.MIN_VALUE))).isEqualTo("\"-9223372036854775808\"");
        assertThat(Json.read("\"9223372036854775807\"", Codecs.LONG)).isEqualTo(Long.MAX_VALUE);
        assertThat(Json.read("9007199254740993", Codecs.LONG)).isEqualTo(9007199254740993L);
    }

    @Property(tries = 300, seed = "1")
    void aDoubleSurvivesExactly(@ForAll long bits) {
        double value = Double.isFinite(Double.longBitsToDouble(bits)) ? Double.longBitsToDouble(bits) : -0.0;

        assertThat(Json.read(Json.compact(Codecs.DOUBLE.write(value)), Codecs.DOUBLE))
                .isEqualTo(Double.valueOf(value));
    }
}
