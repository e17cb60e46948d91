package dev.subsoil.dig.internal.feature.fire;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.FlameState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ranged attack. A flame has no state of its own: it follows from its owner's phase and timer. */
public final class Fire implements Feature.Observed {
    /** By the index of a kind. */
    private final @Nullable FireDef[] attacks;

    private final EnemySlot readyIn;

    public Fire(Setup setup) {
        attacks = new FireDef[setup.kinds.size()];
        for (Kind kind : setup.kinds) {
            attacks[kind.index] = kind.def.fire().orElse(null);
        }

        readyIn = setup.slots.ofEnemy();
    }

    /** Returns the present length of an enemy's flame, or 0 if it has none. */
    public int length(World world, Enemy enemy) {
        FireDef def = attacks[enemy.kind.index];
        if (def == null || enemy.phase != EnemyPhase.FIRE) {
            return 0;
        }
        long range = Units.distance(def.range());
        int total = Units.steps(def.seconds());
        long grown = range * 3 * (total - enemy.timer + 1) / total;
        return world.grid().distanceToBedrock(enemy, (int) Math.max(0, Math.min(range, grown)));
    }

    public void reload(World world, Enemy enemy) {
        FireDef def = attacks[enemy.kind.index];
        readyIn.set(
                world, enemy, def == null ? 0 : Chance.wait(world.rng, def.interval(), world.setup.scale.fireRate()));
    }

    /** Makes an enemy that is about to be stopped in mid-attack wait afresh for its next one. */
    public void interrupt(World world, Enemy enemy) {
        if (isAttacking(enemy)) {
            reload(world, enemy);
        }
    }

    public void countDown(World world, Enemy enemy) {
        readyIn.countDown(world, enemy); // It stays 0 for a kind with no attack.
    }

    public void windUpIfDue(World world, Enemy enemy) {
        FireDef def = attacks[enemy.kind.index];
        if (def != null
                && readyIn.get(world, enemy) == 0
                && enemy.isHunting()
                && (enemy.direction.isHorizontal() || !def.horizontalOnly())) {
            enemy.enter(EnemyPhase.WINDUP, Units.steps(def.windup()));
            world.emit(new DigEvent.Windup(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            if (enemy.timer == 0) {
                light(world, enemy, def);
            }
        }
    }

    /** Lets one step pass for an enemy that is attacking. */
    public void advance(World world, Enemy enemy) {
        if (--enemy.timer > 0) {
            return;
        }
        if (enemy.phase == EnemyPhase.WINDUP) {
            light(world, enemy, Objects.requireNonNull(attacks[enemy.kind.index]));
        } else {
            reload(world, enemy);
            Holds.release(world, enemy);
        }
    }

    public void burn(World world) {
        int burnt = 0;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            for (int seat = 0; enemy.phase == EnemyPhase.FIRE && seat < world.players.length; seat++) {
                burnt |= reaches(enemy, world.players[seat].x, world.players[seat].y, length(world, enemy))
                        ? 1 << seat
                        : 0;
            }
        }
        for (int i = 0; burnt != 0 && i < world.turns.length; i++) {
            if ((burnt >> world.turns[i].seat & 1) != 0) {
                Lives.threaten(world, world.turns[i], DeathCause.FIRE);
            }
        }
    }

    /** Returns whether a flame that is lit or about to be can grow as far as the centre of a cell. */
    public boolean willReach(World world, int cell) {
        Grid grid = world.grid();
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            FireDef def = attacks[enemy.kind.index];
            if (def != null
                    && isAttacking(enemy)
                    && reaches(enemy, grid.col(cell) * CELL, grid.row(cell) * CELL, Units.distance(def.range()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean reaches(Enemy enemy, int x, int y, int length) {
        int ahead = enemy.ahead(x, y);
        return ahead >= 0 && ahead <= length && enemy.aside(x, y) < HALF_CELL;
    }

    private static void light(World world, Enemy enemy, FireDef def) {
        enemy.enter(EnemyPhase.FIRE, Units.steps(def.seconds()));
        world.emit(new DigEvent.Fire(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
    }

    private static boolean isAttacking(Enemy enemy) {
        return enemy.phase == EnemyPhase.WINDUP || enemy.phase == EnemyPhase.FIRE;
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        io.require(
                !isAttacking(enemy) || attacks[enemy.kind.index] != null,
                "phase",
                "is an attack, but this kind has none");
        readyIn.visitSeconds(world, enemy, io, "fireIn");
    }

    public void visitFlames(World world, StateVisitor io) {
        int firing = 0;
        for (int i = 0; i < world.enemies.size(); i++) {
            firing += world.enemies.get(i).phase == EnemyPhase.FIRE ? 1 : 0;
        }
        int left = io.enterList("flames", firing, firing, firing);
        for (int i = 0; i < world.enemies.size() && left > 0; i++) {
            Enemy owner = world.enemies.get(i);
            if (owner.phase == EnemyPhase.FIRE) {
                io.enterElement();
                io.derived("owner", owner.id);
                io.derived("x", owner.x, CELL);
                io.derived("y", owner.y, CELL);
                io.derived("direction", Choices.DIRECTION.names().get(owner.direction.ordinal()));
                io.derived("length", length(world, owner), CELL);
                io.derived("timer", owner.timer, Units.SECOND);
                io.leave();
                left--;
            }
        }
        io.leave();
    }

    @Override
    public void show(World world, DigState.Builder state) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy owner = world.enemies.get(i);
            if (owner.phase == EnemyPhase.FIRE) {
                state.addFlames(FlameState.builder()
                        .owner(owner.id)
                        .x(owner.cellsX())
                        .y(owner.cellsY())
                        .direction(owner.direction)
                        .length(Units.cells(length(world, owner)))
                        .timer(Units.seconds(owner.timer))
                        .build());
            }
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        FireDef def = attacks[enemy.kind.index];
        state.fireIn(readyIn.seconds(world, enemy));
        if (def != null && isAttacking(enemy)) {
            double seconds = enemy.phase == EnemyPhase.WINDUP ? def.windup() : def.seconds();
            state.progress(Progress.left(enemy.timer, Units.steps(seconds)));
        }
    }

    @Override
    public void observe(World world, Planes planes) {
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy owner = world.enemies.get(i);
            // From just short of the tip, which may lie on the very edge of bedrock.
            for (int reach = length(world, owner) - 1; reach >= 0; reach -= CELL) {
                planes.markFlame(owner.x + owner.direction.dx() * reach, owner.y + owner.direction.dy() * reach);
            }
            if (owner.phase == EnemyPhase.FIRE) {
                planes.markFlame(owner.x, owner.y);
            }
        }
    }
}
