package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;

/** An enemy's change into its other form, and back. */
final class Transforms {
    private Transforms() {}

    static void changeIfDue(World world, Enemy enemy) {
        TransformDef def = enemy.baseKind.transform;
        if (def != null
                && enemy.transformIn == 0
                && (enemy.phase == EnemyPhase.WALK || enemy.phase == EnemyPhase.DIGGER)) {
            become(world, enemy, enemy.transformed ? enemy.baseKind : world.setup.kind(def.into()), !enemy.transformed);
            Fire.reload(world, enemy);
            enemy.resume();
            world.emit(new DigEvent.Transform(world.step, enemy.id, enemy.kind.name, enemy.cellsX(), enemy.cellsY()));
        }
    }

    /** Sets the form and the time until the next change. */
    static void become(World world, Enemy enemy, Kind kind, boolean transformed) {
        TransformDef def = enemy.baseKind.transform;
        enemy.kind = kind;
        enemy.transformed = transformed;
        if (def != null) {
            enemy.transformIn = transformed
                    ? Units.steps(def.seconds())
                    : Chance.wait(world.rng, def.every(), world.setup.scale.transformRate());
        }
    }
}
