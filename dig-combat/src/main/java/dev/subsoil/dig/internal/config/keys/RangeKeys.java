package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.pairOf;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;

import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;

/** A span of seconds, written as a pair. */
final class RangeKeys extends Converted<Range, List<Double>> {
    RangeKeys() {
        super(Range.class, pairOf(TIME, "a pair of seconds such as [2, 5]"));
    }

    @Override
    public List<Double> toStored(Range range) {
        return List.of(range.min(), range.max());
    }

    @Override
    public Range fromStored(List<Double> pair) {
        return pair.size() == 2 ? Range.of(pair.get(0), pair.get(1)) : Range.of(1, 1);
    }

    @Override
    public void check(Range range, Place at) {
        super.check(range, at);
        if (at.isSound()
                && at.index(1).range(range.max(), Bounds.SMALLEST, Limits.SECONDS)
                && range.min() > range.max()) {
            at.problem(Words.number(range.min()) + " is more than " + Words.number(range.max())
                    + "; give the shorter time first");
        }
    }
}
