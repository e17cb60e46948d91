package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.ROUND;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.internal.field.Limits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys of one speed-up. */
final class SpeedUpKeys extends Struct<SpeedUpDef> {
    SpeedUpKeys() {
        super(SpeedUpDef.class);
    }

    @Override
    public SpeedUpDef blank() {
        return SpeedUpDef.builder().fromRound(1).remaining(1).build();
    }

    @Override
    public SpeedUpDef visit(Keys keys, SpeedUpDef def) {
        return def.withFromRound(keys.required("fromRound", ROUND, def.fromRound()))
                .withRemaining(keys.required("remaining", whole(0, Integer.MAX_VALUE), def.remaining()));
    }

    static void checkAll(List<SpeedUpDef> entries, Place at) {
        Set<Integer> rounds = new HashSet<>();
        for (int i = 0; i < Math.min(entries.size(), Limits.PER_ROUND); i++) {
            Place fromRound = at.index(i).key("fromRound");
            if (!rounds.add(entries.get(i).fromRound()) && fromRound.isSound()) {
                fromRound.problem("round " + entries.get(i).fromRound() + " already has an entry; keep one");
            }
        }
    }
}
