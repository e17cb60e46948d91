package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Nest;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.QueueRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The nest, its food, and the freeze that the food brings. */
final class NestRule {
    private NestRule() {}

    static void begin(World world) {
        world.nest = new Nest();
        world.level.def.nest().ifPresent(spawn -> {
            world.nest.left = spawn.count();
            world.nest.timer = interval(world);
            world.field.earth.hollow(cell(world));
        });
    }

    static void advance(World world) {
        Nest nest = world.nest;
        if (nest.left > 0) {
            nest.timer = Units.countDown(nest.timer);
            if (nest.timer == 0) {
                release(world);
            }
        }
        if (nest.isFrozen()) {
            if (nest.freezeLeft == 1 || areSummonsBeaten(world)) {
                thaw(world);
            } else {
                nest.freezeLeft--;
            }
        }
    }

    static void eatIfAt(World world, int cell) {
        Nest nest = world.nest;
        if (nest.food != FoodPhase.OUT || cell != cell(world)) {
            return;
        }
        NestDef def = def(world);
        nest.food = FoodPhase.EATEN;
        world.emitWithPopup(
                new DigEvent.Food(
                        world.step,
                        Setup.entry(def.foodScores(), world.level.round - 1),
                        world.level.ground.col(cell),
                        world.level.ground.row(cell)),
                world.player);
        nest.freezeLeft = Units.steps(def.freezeSeconds()) + 1; // This step's own countdown is still to come.
        for (Enemy enemy : world.enemies) {
            freezeIfDue(world, enemy);
            if (enemy.origin == Enemy.Origin.LETTER && enemy.inPlay()) {
                countAsSummoned(world, enemy);
            }
        }
        Letters.sendCarrier(world);
        for (SummonDef summon : def.summons()) {
            Arrivals.enqueue(
                    world,
                    new Nest.Arrival(
                            world.setup.kind(summon.kind()), Enemy.NO_LETTER, QueueRole.SUMMON, summonsCell(world)),
                    summon.count());
        }
    }

    /** A ghost or a stunned enemy is caught by the freeze only once it is on its feet again. */
    static void freezeIfDue(World world, Enemy enemy) {
        if (world.nest.isFrozen()
                && enemy.kind.def.freezable()
                && enemy.isDeadly()
                && enemy.phase != EnemyPhase.GHOST
                && enemy.phase != EnemyPhase.FROZEN) {
            Fire.interrupt(world, enemy);
            enemy.enter(EnemyPhase.FROZEN, 0);
        }
    }

    static void countAsSummoned(World world, Enemy enemy) {
        Nest nest = world.nest;
        if (nest.isFrozen() && enemy.origin == Enemy.Origin.LETTER) {
            nest.summonedAlpha = enemy.serial;
        } else if (nest.isFrozen()) {
            List<Long> summoned = new ArrayList<>(nest.summoned);
            summoned.add(enemy.serial);
            nest.summoned = summoned;
        }
    }

    static void thaw(World world) {
        Nest nest = world.nest;
        if (nest.isFrozen()) {
            nest.freezeLeft = 0;
            nest.summonedAlpha = 0;
            nest.summoned = List.of();
            world.enemies.stream()
                    .filter(enemy -> enemy.phase == EnemyPhase.FROZEN)
                    .forEach(Enemy::resume);
            world.emit(new DigEvent.Thaw(world.step));
        }
    }

    static void leaveRemains(World world, Enemy enemy) {
        if (enemy.origin == Enemy.Origin.SUMMONS && LooseObjects.isVacant(world, world.cellOf(enemy))) {
            def(world).leaves().ifPresent(kind -> {
                LooseObjects.add(world, kind, world.cellOf(enemy));
                world.field.objectsMoved();
            });
        }
    }

    private static void release(World world) {
        Nest nest = world.nest;
        Kind kind = world.setup.kind(def(world).kind());
        if (Arrivals.tryToEnter(world, kind, cell(world), Enemy.Origin.NEST, nest.overdue) == null) {
            nest.overdue = Units.countUp(nest.overdue);
            return;
        }
        nest.overdue = 0;
        if (--nest.left > 0) {
            nest.timer = interval(world);
        } else {
            nest.food = FoodPhase.OUT;
        }
    }

    private static boolean areSummonsBeaten(World world) {
        Nest nest = world.nest;
        if (nest.summonedAlpha != 0 && world.inPlay(nest.summonedAlpha) == null) {
            return true;
        }
        for (int i = 0; i < world.enemies.size(); i++) {
            if (world.enemies.get(i).origin == Enemy.Origin.SUMMONS
                    && world.enemies.get(i).inPlay()) {
                return false;
            }
        }
        return !nest.summoned.isEmpty() && !nest.isQueued(QueueRole.SUMMON);
    }

    /** The escort comes from where the carrier does, as the player is standing on the nest. */
    private static int summonsCell(World world) {
        return world.setup
                .config
                .extra()
                .map(extra -> world.level.ground.cell(extra.spawn()))
                .orElse(cell(world));
    }

    private static int interval(World world) {
        return Units.steps(def(world).interval() * world.setup.scale.spawnInterval());
    }

    private static int cell(World world) {
        return world.level.nestCell;
    }

    private static NestDef def(World world) {
        return Objects.requireNonNull(world.setup.nest);
    }
}
