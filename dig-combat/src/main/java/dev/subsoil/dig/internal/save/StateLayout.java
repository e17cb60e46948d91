package dev.subsoil.dig.internal.save;

import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.rules.Lives;
import dev.subsoil.dig.internal.world.ScorePopup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;

/**
 * Lists every value of a world, once, for saves and checksums alike. Stored replays hold checksums, so the order is
 * part of the format: a new value is visited only under the edition of the rules that brings it.
 */
final class StateLayout {
    private static final Choices<DigStatus> STATUS = Choices.of(DigStatus.values());
    private static final Choices<ClearCondition> CLEAR = Choices.of(ClearCondition.values());
    private static final Choices<DeathCause> DEATH = Choices.of(DeathCause.values());

    private StateLayout() {}

    static void visit(World world, StateVisitor io) {
        BodyLayout bodies = new BodyLayout(world, io);
        FeatureLayout features = new FeatureLayout(world, io);
        io.object("state", () -> {
            progress(world, io);
            io.object("player", bodies::player);
            bodies.enemies();
            bodies.weapon();
            features.visit();
            popups(world, io, bodies);
            io.object("previousInput", () -> {
                world.previousMove = io.choiceOrNone("move", world.previousMove, Choices.DIRECTION);
                world.previousFire = io.flag("fire", world.previousFire);
            });
        });
        io.object("field", () -> {
            io.earth("dug", world.field.earth);
            bodies.objects();
            features.takenItems();
        });
        world.rng = Rng.from(io.value("random", world.rng.snapshot(), Codecs.RNG));
    }

    private static void progress(World world, StateVisitor io) {
        world.status = io.choice("status", world.status, STATUS);
        world.statusTime = io.seconds("statusTime", world.statusTime);
        world.step = io.number("step", world.step, 0, StateVisitor.LARGEST_SERIAL, 1);
        io.derived("round", world.level.round, 1);
        io.derived("roundIndex", world.level.index, 1);
        world.roundTime = io.seconds("roundTime", world.roundTime);
        world.score = io.number("score", world.score, 0, World.HIGHEST_SCORE, 1);
        world.lives = io.count("lives", world.lives, 0, World.MOST_LIVES);
        world.nextLife = Lives.nextAfter(world.setup, world.score);
        io.derived("nextLife", world.nextLife, 1);
        world.digCredit = (int)
                io.number("digCredit", world.digCredit, 0, world.setup.slicesPerPayment - 1, world.level.ground.grain);
        world.serial = io.number("serial", world.serial, 0, StateVisitor.LARGEST_SERIAL, 1);
        world.fast = io.flag("fast", world.fast);
        world.ghostMeter = io.number("ghostMeter", world.ghostMeter, 0, world.level.meterFull, Units.CELL);
        world.freshKill = io.flag("freshKill", world.freshKill);
        world.clearedBy = io.choiceOrNone("clearedBy", world.clearedBy, CLEAR);
        world.deathCause = io.choiceOrNone("deathCause", world.deathCause, DEATH);
    }

    private static void popups(World world, StateVisitor io, BodyLayout bodies) {
        world.popups = io.list(
                "popups",
                world.popups,
                0,
                Integer.MAX_VALUE,
                index -> new ScorePopup(0, 0, 0, 0, 0),
                (popup, index) -> new ScorePopup(
                        io.number("id", popup.id(), 1, Math.max(1, world.serial), 1),
                        io.number("score", popup.score(), 1, World.HIGHEST_SCORE, 1),
                        bodies.column("x", popup.x()),
                        bodies.line("y", popup.y()),
                        world.step
                                + io.number(
                                        "timer", popup.lastsUntil() - world.step, 0, ScorePopup.STEPS, Units.SECOND)));
    }
}
