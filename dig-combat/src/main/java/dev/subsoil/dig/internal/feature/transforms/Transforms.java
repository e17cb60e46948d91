package dev.subsoil.dig.internal.feature.transforms;

import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyState;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An enemy's change into its other form, and back. */
public final class Transforms implements Feature.OfEnemies {
    /** By the index of a kind. */
    private final @Nullable TransformDef[] changes;

    private final boolean used;
    private final EnemySlot transformed;
    private final EnemySlot readyIn;

    public Transforms(Setup setup) {
        changes = new TransformDef[setup.kinds.size()];
        for (Kind kind : setup.kinds) {
            changes[kind.index] = kind.def.transform().orElse(null);
        }
        used = Arrays.stream(changes).anyMatch(Objects::nonNull);
        transformed = setup.slots.ofEnemy();
        readyIn = setup.slots.ofEnemy();
    }

    public void takeOwnForm(World world, Enemy enemy) {
        TransformDef def = changes[enemy.baseKind.index];
        enemy.kind = enemy.baseKind;
        transformed.set(world, enemy, 0);
        if (def != null) {
            readyIn.set(world, enemy, Chance.wait(world.rng, def.every(), world.setup.scale.transformRate()));
        }
    }

    public void countDown(World world, Enemy enemy) {
        if (used) {
            readyIn.countDown(world, enemy);
        }
    }

    public void changeIfDue(World world, Enemy enemy) {
        TransformDef def = changes[enemy.baseKind.index];
        if (def == null || readyIn.get(world, enemy) != 0 || !enemy.isHunting()) {
            return;
        }
        if (isTransformed(world, enemy)) {
            takeOwnForm(world, enemy);
        } else {
            enemy.kind = world.setup.kind(def.into());
            transformed.set(world, enemy, 1);
            readyIn.set(world, enemy, Units.steps(def.seconds()));
        }
        world.hooks.enemyChangedForm(world, enemy);
        Holds.release(world, enemy);
        world.emit(new DigEvent.Transform(world.step, enemy.id, enemy.kind.name, enemy.cellsX(), enemy.cellsY()));
    }

    private boolean isTransformed(World world, Enemy enemy) {
        return transformed.get(world, enemy) != 0;
    }

    public void visitForm(World world, Enemy enemy, StateVisitor io) {
        transformed.set(world, enemy, io.flag("transformed", isTransformed(world, enemy)) ? 1 : 0);
    }

    public void visitTimer(World world, Enemy enemy, StateVisitor io) {
        readyIn.visitSeconds(world, enemy, io, "transformIn");
    }

    @Override
    public void check(World world, Enemy enemy, Place state) {
        TransformDef def = changes[enemy.baseKind.index];
        String kind = isTransformed(world, enemy) && def != null ? def.into() : enemy.baseKind.name;
        state.key("kind").require(enemy.kind.name.equals(kind), "contradicts baseKind and transformed");
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        state.transformIn(readyIn.seconds(world, enemy));
    }
}
