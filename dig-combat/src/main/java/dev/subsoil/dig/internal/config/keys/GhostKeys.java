package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.dig.internal.config.keys.Bounds.PROBABILITY;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of a config's {@code ai}, all but one of which are about ghosts. */
final class GhostKeys extends Struct<DigAI> {
    private static final Shape<Double> METER = number(0, 1_000_000);

    GhostKeys() {
        super(DigAI.class);
    }

    @Override
    public DigAI blank() {
        return DigAI.builder()
                .chase(1)
                .ghostMeter(1)
                .ghostBase(1)
                .ghostPerRound(1)
                .restBonus(1)
                .ghostMinSeconds(1)
                .ghostMaxSeconds(1)
                .ghostDelay(1)
                .build();
    }

    @Override
    public DigAI visit(Keys keys, DigAI ai) {
        return ai.withChase(keys.required("chase", PROBABILITY, ai.chase()))
                .withGhostMeter(keys.required("ghostMeter", METER, ai.ghostMeter()))
                .withGhostBase(keys.required("ghostBase", METER, ai.ghostBase()))
                .withGhostPerRound(keys.required("ghostPerRound", METER, ai.ghostPerRound()))
                .withRestBonus(keys.required("restBonus", METER, ai.restBonus()))
                .withGhostMinSeconds(keys.required("ghostMinSeconds", TIME, ai.ghostMinSeconds()))
                .withGhostMaxSeconds(keys.required("ghostMaxSeconds", TIME, ai.ghostMaxSeconds()))
                .withGhostDelay(keys.required("ghostDelay", TIME, ai.ghostDelay()))
                .withGhostKeepAway(keys.defaulted("ghostKeepAway", number(0, Limits.SIDE), ai.ghostKeepAway()));
    }

    @Override
    protected void relate(DigAI ai, Place at) {
        Place longest = at.key("ghostMaxSeconds");
        if (at.key("ghostMinSeconds").isSound() && longest.isSound()) {
            longest.range(ai.ghostMaxSeconds(), ai.ghostMinSeconds(), Limits.SECONDS);
        }
    }
}
