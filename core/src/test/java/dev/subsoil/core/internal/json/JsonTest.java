package dev.subsoil.core.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.text.Heap;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {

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
        assertThat(Json.compact(Json.TREE, Json.merge(Json.read(base, Json.TREE), Json.read(patch, Json.TREE))))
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
            {"\\uD83D": 1}        | half of a surrogate pair
            {"a": [1] "b": 2}    | a comma is missing
            [1 2]                | a comma is missing
            ["a" "b"]            | a comma is missing
            {"a": 1, "b" "c"}    | a colon must follow
            {"a": 1,5}           | write numbers as
            {"a": .5}            | write numbers as
            {"a": 5s}            | write numbers as
            {"a":\u00A01}         | no-break space
            {a: 1}               | keys and text go in double quotes
            {"a": {"b": 1]}      | does not match
            {"a": 1,             | ends too early
            {"a": fal            | ends too early
            {"a": {"b": 1}       | ends too early
            {"a": 1} {}          | more text follows
            {"a": 1, "a": 2}     | a: this key is given twice
            """)
    void namesTheCauseOfBadSyntax(String text, String cause) {
        assertThatThrownBy(() -> Json.read(text, Json.TREE))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining(cause)
                .hasNoCause();
    }

    @Test
    void holdsToItsLimitsBothWays() {
        String many = "[" + "0,".repeat(JsonLimits.MAX_VALUES) + "0]";
        ArrayNode tree = Json.array();
        IntStream.range(0, JsonLimits.MAX_VALUES).forEach(i -> tree.add(0));

        assertThat(Json.read("[".repeat(64) + "]".repeat(64), Json.TREE).size()).isEqualTo(1);
        assertThatThrownBy(() -> Json.read("[".repeat(65) + "]".repeat(65), Json.TREE))
                .hasMessageContaining("64 levels");
        String text = "x".repeat(JsonLimits.MAX_STRING + 1);
        assertThatThrownBy(() -> Json.read('"' + text + '"', Json.TREE)).hasMessageContaining("8,000,000 characters");
        assertThatThrownBy(() -> Json.compact(Json.TREE, TextNode.valueOf(text)))
                .hasMessageContaining("8,000,000 characters");
        assertThatThrownBy(() -> Json.read(many, Json.TREE)).hasMessageContaining("4,000,000 values");
        assertThatThrownBy(() -> Json.compact(Json.TREE, tree)).hasMessageContaining("4,000,000 values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "5.0", "\"5\"", "\" 5 \"", "0.5e1"})
    void readsAWholeNumberHoweverItIsSpelled(String text) {
        assertThat(Json.read(text, Shapes.INT)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.5", "null", "true", "\"2,5\"", "3000000000", "1e999", "[5]"})
    void neverRoundsOrGuessesAWholeNumber(String text) {
        assertThatThrownBy(() -> Json.read(text, Shapes.INT)).hasMessageContaining("is not a whole number");
    }

    @Test
    void quotesNumbersThatJavaScriptWouldRound() {
        assertThat(Json.compact(Shapes.LONG, Long.MIN_VALUE)).isEqualTo("\"-9223372036854775808\"");
        assertThat(Json.read("\"9223372036854775807\"", Shapes.LONG)).isEqualTo(Long.MAX_VALUE);
        assertThat(Json.read("9007199254740993", Shapes.LONG)).isEqualTo(9007199254740993L);
    }

    @Property(tries = 300, seed = "1")
    void aDoubleSurvivesExactly(@ForAll long bits) {
        double value = Double.isFinite(Double.longBitsToDouble(bits)) ? Double.longBitsToDouble(bits) : -0.0;

        assertThat(Json.read(Json.compact(Shapes.DOUBLE, value), Shapes.DOUBLE)).isEqualTo(Double.valueOf(value));
    }

    @Test
    void refusesATreeThatTheHeapCannotHoldThoughItsTextIsSmall() {
        String text = "[" + "{},".repeat(10_000) + "{}]";

        assertThat(Json.read(text, Json.TREE, new HeapBudget(new Heap(4 << 20))))
                .hasSize(10_001);
        assertThatThrownBy(() -> Json.read(text, Json.TREE, new HeapBudget(new Heap(1 << 20))))
                .hasMessage(
                        "the file is too large to read in a heap of 1 MB; if you trust it, give Java more with -Xmx");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4095, 4096})
    void namesTheDamageOfNulBytes(int count) {
        String nuls = "\0".repeat(count);
        for (String text : List.of(nuls + nuls + nuls + nuls + nuls, "{\"a\": 1}\n" + nuls, "{\"a\": \"b" + nuls)) {
            assertThatThrownBy(() -> Json.read(SaveFiles.decode(text.getBytes(StandardCharsets.UTF_8)), Json.TREE))
                    .hasMessageContaining("the file is damaged: it has NUL bytes");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"A\uD83D", "\uDE00A", "\uD83D\uDE00", "\uDE00\uD83D", "\"\uD83D\uD83D\uDE00\n", "\0\uFFFF"})
    void anyTextSurvivesUtf8(String text) {
        JsonNode tree = Json.object().put("key", text);

        byte[] file = Json.compact(Json.TREE, tree).getBytes(StandardCharsets.UTF_8);

        assertThat(Json.read(SaveFiles.decode(file), Json.TREE)).isEqualTo(tree);
    }

    @Test
    void aKeyWithHalfACharacterIsRefusedBothWays() {
        JsonNode whole = Json.object().put("\uD83D\uDE00", 1);

        assertThat(Json.read(Json.compact(Json.TREE, whole), Json.TREE)).isEqualTo(whole);
        assertThatThrownBy(() -> Json.compact(Json.TREE, Json.object().put("A\uD83D", 1)))
                .hasMessageContaining("half of a surrogate pair");
    }

    @Test
    void aMarkThatAHostLeftInTheTextIsPassedOver() {
        assertThat(Json.read("\uFEFF[\"é\"]", Json.TREE).get(0).asText()).isEqualTo("é");
        assertThatThrownBy(() -> Json.read("\uFEFF{\n\"a\": 1 \"b\": 2}", Json.TREE))
                .hasMessageContainingAll("a comma is missing", "(line 2)");
    }

    @Test
    void laysOutWhatAPersonEdits() {
        String text = """
                {
                  "at": {"x": 1, "y": 2.5},
                  "none": [],
                  "scores": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
                  "round": {"map": [
                    "#########",
                    "#...P...#"
                  ]}
                }
                """;

        assertThat(Json.pretty(Json.TREE, Json.read(text, Json.TREE))).isEqualTo(text);
    }

    @Test
    void aMessageNeverShowsHalfACharacter() {
        String faces = "\uD83D\uDE00".repeat(30);

        assertThat(Words.quote("A\uD83D")).isEqualTo("\"A\\uD83D\"");
        assertThat(Words.shorten("x" + faces)).isEqualTo("x" + faces.substring(0, 38) + "...");
        for (String gap : List.of(" ", "  ")) {
            assertThatThrownBy(() -> Json.read("[\"" + faces + "\"" + gap + "\"" + faces + "\"]", Json.TREE))
                    .hasMessageContaining("a comma is missing")
                    .hasMessageNotContaining("\\u");
        }
    }

    @Property(tries = 100, seed = "2")
    void anObjectKeepsItsMembersAsALinkedMapWould(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, JsonNode> members = new Members();
        Map<String, JsonNode> model = new LinkedHashMap<>();
        for (int turn = 0; turn < 40; turn++) {
            String key = "k" + random.nextInt(12);
            JsonNode value = TextNode.valueOf("v" + turn);
            if (random.nextInt(4) == 0) {
                assertThat(members.remove(key)).isEqualTo(model.remove(key));
            } else {
                assertThat(members.put(key, value)).isEqualTo(model.put(key, value));
            }
            assertThat(members).isEqualTo(model).hasToString(model.toString());
        }
    }
}
