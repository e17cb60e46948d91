package dev.subsoil.dig.internal.feature.harpoon;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Kills;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stages that the harpoon puts on an enemy, and how the enemy loses them. */
public final class Inflation implements Feature.OfEnemies {
    private final EnemySlot stages;
    private final EnemySlot sinceChange;
    /** The seat that added the last stage, whose harpoon's figures hold. A game of one needs none. */
    private final @Nullable EnemySlot pumpedBy;

    public Inflation(Setup setup) {
        stages = setup.slots.ofEnemy();
        sinceChange = setup.slots.ofEnemy();
        pumpedBy = setup.severalSeats ? setup.slots.ofEnemy() : null;
    }

    static int mostStages(Player player) {
        return player.weapon instanceof HarpoonDef def ? def.pumps() : 0;
    }

    private Player pumper(World world, Enemy enemy) {
        return world.players[pumpedBy == null ? 0 : pumpedBy.get(world, enemy)];
    }

    void addStage(World world, Player player, HarpoonDef def, Enemy enemy, Direction from) {
        sinceChange.set(world, enemy, 0);
        if (pumpedBy != null) {
            pumpedBy.set(world, enemy, player.seat);
        }
        int stage = Math.min(stages.get(world, enemy) + 1, def.pumps()); // Another seat's harpoon may take more.
        stages.set(world, enemy, stage);
        if (stage > 1) {
            world.emit(
                    new DigEvent.Pump(world.step, enemy.id, stage, enemy.cellsX(), enemy.cellsY(), player.namedSeat));
        }
        if (stage >= def.pumps() && !world.hooks.survives(world, enemy)) {
            double multiplier = from.isHorizontal() ? enemy.kind.def.horizontalMultiplier() : 1;
            long score = Math.round((double) Kills.worth(world, enemy) * multiplier);
            DigEvent.Seated pop =
                    new DigEvent.Pop(world.step, enemy.id, score, enemy.cellsX(), enemy.cellsY(), player.namedSeat);
            Kills.kill(world, enemy, pop, EnemyPhase.POPPED, Units.steps(def.popSeconds()), true);
        }
    }

    /** Lets one step pass for an inflated enemy. */
    public void deflate(World world, Enemy enemy) {
        HarpoonDef def = (HarpoonDef) Objects.requireNonNull(pumper(world, enemy).weapon);
        if (sinceChange.add(world, enemy, 1) < Units.steps(def.deflateSeconds())) {
            return;
        }
        sinceChange.set(world, enemy, 0);
        int stage = stages.add(world, enemy, -1);
        world.emit(new DigEvent.Deflate(world.step, enemy.id, stage, enemy.cellsX(), enemy.cellsY()));
        if (stage == 0) {
            enemy.enter(EnemyPhase.STUNNED, Units.steps(def.recoverSeconds()));
            world.hooks.enemyDowned(world, enemy);
            if (enemy.timer == 0) {
                Holds.release(world, enemy);
            }
        }
    }

    /** A body keeps the stages that it died with. */
    public void clearIfAlive(World world, Enemy enemy) {
        if (enemy.inPlay()) {
            stages.set(world, enemy, 0);
            sinceChange.set(world, enemy, 0);
        }
    }

    /** The player's new weapon has other stages, or none. */
    public void clearStagesOf(World world, Player player) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (pumper(world, enemy) == player) {
                stages.set(world, enemy, 0);
                if (enemy.phase == EnemyPhase.INFLATED) {
                    world.hooks.enemyDowned(world, enemy); // Any other harpoon in it comes out.
                    Holds.release(world, enemy);
                }
            }
        }
    }

    public void visitStages(World world, Enemy enemy, StateVisitor io) {
        if (pumpedBy != null) {
            pumpedBy.visit(world, enemy, io, "pumpedBy", 0, world.players.length - 1);
        }
        stages.visit(world, enemy, io, "inflate", 0, mostStages(pumper(world, enemy)));
    }

    public void visitTimer(World world, Enemy enemy, StateVisitor io) {
        sinceChange.visitSeconds(world, enemy, io, "sincePump");
    }

    @Override
    public void check(World world, Enemy enemy, Place state) {
        int stage = stages.get(world, enemy);
        boolean fits = enemy.phase == EnemyPhase.INFLATED
                ? stage > 0 && stage < mostStages(pumper(world, enemy))
                : stage == 0 || !enemy.inPlay();
        state.key("phase").require(fits, Words.quote(Words.of(enemy.phase)) + " contradicts the rest of this enemy");
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        state.inflate(stages.get(world, enemy)).sincePump(sinceChange.seconds(world, enemy));
        if (!(pumper(world, enemy).weapon instanceof HarpoonDef def)) {
            return;
        }
        if (enemy.phase == EnemyPhase.INFLATED) {
            state.progress(Progress.done(stages.get(world, enemy), def.pumps()));
        } else if (enemy.phase == EnemyPhase.STUNNED && enemy.stunSteps == 0) {
            state.progress(Progress.left(enemy.timer, Units.steps(def.recoverSeconds())));
        } else if (enemy.phase == EnemyPhase.POPPED) {
            state.progress(Progress.left(enemy.timer, Units.steps(def.popSeconds())));
        }
    }
}
