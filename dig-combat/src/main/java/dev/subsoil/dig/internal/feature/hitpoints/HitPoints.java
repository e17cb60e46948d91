package dev.subsoil.dig.internal.feature.hitpoints;

import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyState;
import org.jspecify.annotations.Nullable;

/** Lets an enemy live through all but the last time that the weapon finishes it. */
public final class HitPoints implements Feature {
    private static final int STUN_STEPS = Units.SECOND;

    /** Absent from a game in which no kind has more than one. */
    private final @Nullable EnemySlot wounds;

    public HitPoints(Setup setup) {
        boolean used = false;
        for (Kind kind : setup.kinds) {
            used |= kind.def.hitPoints() > 1;
        }
        wounds = used ? setup.slots.ofEnemy() : null;
    }

    public boolean isUsed() {
        return wounds != null;
    }

    public boolean isAnyWounded(World world) {
        for (int i = 0; wounds != null && i < world.enemies.size(); i++) {
            if (world.enemies.get(i).inPlay() && wounds.get(world, world.enemies.get(i)) > 0) {
                return true;
            }
        }
        return false;
    }

    public boolean survives(World world, Enemy enemy) {
        if (wounds == null || left(world, enemy) == 1) {
            return false;
        }
        wounds.add(world, enemy, 1);
        Holds.stun(world, enemy, STUN_STEPS);
        return true;
    }

    public void heal(World world, Enemy enemy) {
        if (wounds != null) {
            wounds.set(world, enemy, 0);
        }
    }

    public int left(World world, Enemy enemy) {
        return enemy.baseKind.def.hitPoints() - (wounds == null ? 0 : wounds.get(world, enemy));
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        if (wounds != null) {
            wounds.visit(world, enemy, io, "wounds", 0, enemy.baseKind.def.hitPoints() - 1);
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        state.hitPoints(left(world, enemy));
    }
}
