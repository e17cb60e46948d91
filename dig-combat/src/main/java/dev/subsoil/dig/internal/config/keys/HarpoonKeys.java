package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.orBlank;
import static dev.subsoil.core.internal.schema.Shapes.DIRECTION;
import static dev.subsoil.core.internal.schema.Shapes.DOUBLE;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;

/** The keys of the harpoon. */
public final class HarpoonKeys extends Struct<HarpoonDef> {
    public HarpoonKeys() {
        super(HarpoonDef.class);
    }

    @Override
    public HarpoonDef blank() {
        return HarpoonDef.builder()
                .range(1)
                .speed(1)
                .pumps(1)
                .pumpInterval(1)
                .holdInterval(1)
                .deflateSeconds(1)
                .releaseSeconds(1)
                .recoverSeconds(1)
                .popSeconds(1)
                .build();
    }

    @Override
    public HarpoonDef visit(Keys keys, HarpoonDef def) {
        return def.withRange(keys.required("range", DISTANCE, def.range()))
                .withSpeed(keys.required("speed", SPEED, def.speed()))
                .withPumps(keys.required("pumps", whole(1, 100), def.pumps()))
                .withPumpInterval(keys.required("pumpInterval", TIME, def.pumpInterval()))
                .withHoldInterval(keys.required("holdInterval", DURATION, def.holdInterval()))
                .withDeflateSeconds(keys.required("deflateSeconds", DURATION, def.deflateSeconds()))
                .withReleaseSeconds(keys.required("releaseSeconds", DURATION, def.releaseSeconds()))
                .withRecoverSeconds(keys.required("recoverSeconds", TIME, def.recoverSeconds()))
                .withPopSeconds(keys.required("popSeconds", TIME, def.popSeconds()));
    }

    public static final class State extends Struct<HarpoonState> {
        public State() {
            super(HarpoonState.class);
        }

        @Override
        public HarpoonState blank() {
            return HarpoonState.builder()
                    .phase(HarpoonPhase.values()[0])
                    .direction(Direction.UP)
                    .length(1)
                    .sincePump(1)
                    .held(1)
                    .build();
        }

        @Override
        public HarpoonState visit(Keys keys, HarpoonState state) {
            return state.withPhase(keys.required("phase", choice(HarpoonPhase.values(), "a phase"), state.phase()))
                    .withDirection(keys.required("direction", DIRECTION, state.direction()))
                    .withLength(keys.required("length", DOUBLE, state.length()))
                    .withTarget(keys.required("target", orBlank(TEXT), state.target()))
                    .withSincePump(keys.required("sincePump", DOUBLE, state.sincePump()))
                    .withHeld(keys.required("held", DOUBLE, state.held()));
        }
    }
}
