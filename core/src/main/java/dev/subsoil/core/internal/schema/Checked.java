package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import java.util.List;
import java.util.function.BiConsumer;

/** A shape whose values pass a validator both ways, so that the writer refuses what the reader would. */
record Checked<T>(Shape<T> shape, BiConsumer<T, Problems> validator, boolean evenIfFaulty) implements Shape<T> {
    @Override
    public T read(JsonNode node, Place at) {
        T value = shape.read(node, at);
        if (evenIfFaulty ? !at.isFull() : at.isClean()) {
            adopt(validate(value), at);
        }
        return value;
    }

    @Override
    public void write(T value, Output out) {
        validate(value).throwIfAny();
        shape.write(value, out);
    }

    private Problems validate(T value) {
        Problems findings = new Problems();
        validator.accept(value, findings);
        return findings;
    }

    /** Leaves out what lies around and inside a fault that reading found, since that concerns a stand-in. */
    private static void adopt(Problems findings, Place at) {
        List<Problem> known = at.problemsSoFar();
        for (Problem finding : findings.list()) {
            String path = Place.join(at.path(), finding.path());
            if (known.stream()
                    .noneMatch(earlier -> Place.covers(earlier.path(), path)
                            || (!finding.path().isEmpty() && Place.covers(path, earlier.path())))) {
                at.problems().add(path, finding.message());
            }
        }
    }
}
