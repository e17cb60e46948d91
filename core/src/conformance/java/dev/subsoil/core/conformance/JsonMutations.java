package dev.subsoil.core.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Damages a JSON document in one random place, for testing readers. */
public final class JsonMutations {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "false",
            "0",
            "1",
            "-1",
            "2",
            "7",
            "300",
            "0.5",
            "1e-9",
            "1e30",
            "2147483647",
            "-2147483648",
            "9223372036854775807",
            "\"\"",
            "\"x\"",
            "[]",
            "{}",
            "[0]");

    private JsonMutations() {}

    /** Removes, repeats, nudges or replaces one value; a replacement may come from elsewhere in the document. */
    public static String mutate(String json, Random random) {
        try {
            JsonNode root = MAPPER.readTree(json);
            List<Consumer<JsonNode>> setters = new ArrayList<>();
            List<JsonNode> values = new ArrayList<>();
            collect(root, setters, values, random);
            int chosen = random.nextInt(values.size());
            setters.get(chosen).accept(replacement(values.get(chosen), values, random));
            return root.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode replacement(JsonNode old, List<JsonNode> all, Random random) throws IOException {
        int choice = random.nextInt(5);
        if (choice == 0) {
            return MissingNode.getInstance();
        } else if (choice == 1) {
            return MAPPER.readTree(ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
        } else if (choice == 2 && old.isNumber()) {
            return old.isIntegralNumber()
                    ? LongNode.valueOf(old.longValue() + random.nextInt(7) - 3)
                    : DoubleNode.valueOf(old.doubleValue() + (random.nextInt(7) - 3) / 4.0);
        } else if (choice == 2 && old.isTextual() && !old.textValue().isEmpty()) {
            char[] text = old.textValue().toCharArray();
            text[random.nextInt(text.length)] = text[random.nextInt(text.length)];
            return TextNode.valueOf(new String(text));
        }
        List<JsonNode> alike = all.stream()
                .filter(value -> value.getNodeType() == old.getNodeType())
                .toList();
        return alike.get(random.nextInt(alike.size())).deepCopy();
    }

    private static void collect(JsonNode node, List<Consumer<JsonNode>> setters, List<JsonNode> values, Random random) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(entry -> setters.add(value -> {
                        if (value.isMissingNode()) {
                            object.remove(entry.getKey());
                        } else {
                            object.set(entry.getKey(), value);
                        }
                    }));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size())
                    .forEach(index -> setters.add(value -> {
                        if (!value.isMissingNode()) {
                            array.set(index, value);
                        } else if (random.nextBoolean()) {
                            array.remove(index);
                        } else {
                            array.add(array.get(index));
                        }
                    }));
        }
        node.forEach(values::add);
        node.forEach(child -> collect(child, setters, values, random));
    }
}
