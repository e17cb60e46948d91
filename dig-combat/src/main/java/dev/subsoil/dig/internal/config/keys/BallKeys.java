package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.DOUBLE;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;

/** The keys of the ball. */
public final class BallKeys extends Struct<BallDef> {
    public BallKeys() {
        super(BallDef.class);
    }

    @Override
    public BallDef blank() {
        return BallDef.builder().speed(1).hitRadius(1).catchRadius(1).build();
    }

    @Override
    public BallDef visit(Keys keys, BallDef def) {
        return def.withSpeed(keys.required("speed", SPEED, def.speed()))
                .withRecharge(keys.required("recharge", table(TIME), def.recharge()))
                .withHitRadius(keys.required("hitRadius", DISTANCE, def.hitRadius()))
                .withCatchRadius(keys.required("catchRadius", DISTANCE, def.catchRadius()))
                .withScore(keys.optional("score", POINTS, def.score()));
    }

    public static final class State extends Struct<BallState> {
        public State() {
            super(BallState.class);
        }

        @Override
        public BallState blank() {
            return BallState.builder()
                    .phase(BallPhase.values()[0])
                    .x(1)
                    .y(1)
                    .previousX(1)
                    .previousY(1)
                    .vx(1)
                    .vy(1)
                    .timer(1)
                    .progress(1)
                    .uses(1)
                    .build();
        }

        @Override
        public BallState visit(Keys keys, BallState state) {
            return state.withPhase(keys.required("phase", choice(BallPhase.values(), "a phase"), state.phase()))
                    .withX(keys.required("x", DOUBLE, state.x()))
                    .withY(keys.required("y", DOUBLE, state.y()))
                    .withPreviousX(keys.required("previousX", DOUBLE, state.previousX()))
                    .withPreviousY(keys.required("previousY", DOUBLE, state.previousY()))
                    .withVx(keys.required("vx", DOUBLE, state.vx()))
                    .withVy(keys.required("vy", DOUBLE, state.vy()))
                    .withTimer(keys.required("timer", DOUBLE, state.timer()))
                    .withProgress(keys.required("progress", DOUBLE, state.progress()))
                    .withUses(keys.required("uses", INT, state.uses()));
        }
    }
}
