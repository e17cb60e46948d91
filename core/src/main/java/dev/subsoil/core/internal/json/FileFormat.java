package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * A kind of stored file: a body behind the keys {@code format}, {@code version} and {@code rules}.
 *
 * @param <T> what the file holds
 * @param name the value of {@code format}
 * @param migrations each brings a body up one version, the first from version 1; the version written is one more than
 *     their number
 * @param newestRules the latest behaviour that this release can play
 * @param rulesOf the behaviour that a value was played under
 * @param body reads and writes the newest version, as an object
 */
public record FileFormat<T>(
        String name, List<Consumer<ObjectNode>> migrations, int newestRules, ToIntFunction<T> rulesOf, Shape<T> body)
        implements Shape<T> {
    private static final List<String> HEADER = List.of("format", "version", "rules");

    @Override
    public T read(JsonNode node, Place at) {
        if (!(node instanceof ObjectNode file) || !file.has("format")) {
            at.problem("this is not a " + name + " file: it is not an object with a \"format\" key");
            return body.standIn();
        } else if (!file.get("format").asText().equals(name)) {
            at.key("format")
                    .problem("this is a file of another kind: " + Place.describe(file.get("format")) + ", not "
                            + Words.quote(name));
            return body.standIn();
        }
        int version = readEdition(file, "version", migrations.size() + 1, at);
        int rules = readEdition(file, "rules", newestRules, at);
        if (version == 0 || rules == 0) {
            return body.standIn();
        }
        ObjectNode content = Json.object().setAll(file);
        content.remove(HEADER);
        migrations.subList(version - 1, migrations.size()).forEach(migration -> migration.accept(content));
        T value = body.read(content, at);
        if (at.isClean() && rulesOf.applyAsInt(value) != rules) {
            at.key("rules").problem(rules + " contradicts the config, which says " + rulesOf.applyAsInt(value));
        }
        return value;
    }

    /** Returns 0 when the number cannot be used. */
    private static int readEdition(ObjectNode file, String key, int newest, Place at) {
        int before = at.problemsSoFar().size();
        int edition = new Fields(file, at).get(key, Shapes.INT);
        if (edition > newest) {
            at.key(key)
                    .problem(edition + " is from a newer release; this one reads up to " + newest
                            + ", so update Subsoil");
        } else if (edition < 1) {
            at.key(key).problem(edition + " is out of range; it must be 1 to " + newest);
        }
        return edition >= 1 && edition <= newest && at.problemsSoFar().size() == before ? edition : 0;
    }

    @Override
    public void write(T value, Output out) {
        out.beginObject()
                .put("format", name)
                .put("version", migrations.size() + 1)
                .put("rules", rulesOf.applyAsInt(value))
                .putAll(body, value)
                .end();
    }
}
