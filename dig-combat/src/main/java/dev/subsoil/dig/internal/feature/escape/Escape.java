package dev.subsoil.dig.internal.feature.escape;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Route;
import dev.subsoil.dig.internal.field.Routes;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.EnemySlot;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flight of a round's last enemies. */
public final class Escape implements Feature.OfEnemies {
    /** How far a flight has come. Saves and states hold the position in this list. */
    private enum Stage {
        ON_THE_WAY,
        ON_THE_EXIT_ROW,
        PAST_THE_EDGE
    }

    private final @Nullable EscapeDef def;

    /** An enemy has been killed since the last look at whether the rest should flee. */
    private final Slot reviewDue;

    /** The side that an enemy flees to, as its direction's position plus one; 0 while it fights. */
    private final EnemySlot side;

    private final EnemySlot onExitRow;

    public Escape(Setup setup) {
        def = setup.config.escape().orElse(null);
        reviewDue = setup.slots.of(Slots.Span.ROUND);
        side = setup.slots.ofEnemy();
        onExitRow = setup.slots.ofEnemy();
    }

    public void noteKill(World world) {
        reviewDue.set(world, true);
    }

    public void beginIfDue(World world) {
        if (!reviewDue.isSet(world)) {
            return;
        } else if (def == null || !world.hasAtMost(def.remaining())) {
            reviewDue.set(world, false);
            return;
        }
        reviewDue.set(world, world.waiting() > 0); // Those yet to come out flee as soon as they do.
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            Direction way = sideFor(world, enemy, def);
            if (enemy.inPlay()
                    && !isFleeing(world, enemy)
                    && route(world, way, Passage.EARTH).connects(world.cellOf(enemy), exitCell(world, way))) {
                side.set(world, enemy, way.ordinal() + 1);
                if (enemy.isHunting()) {
                    Holds.release(world, enemy);
                }
                world.emit(new DigEvent.Escape(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            }
        }
    }

    public boolean isFleeing(World world, Enemy enemy) {
        return side.get(world, enemy) != 0;
    }

    public void resumeFlight(World world, Enemy enemy) {
        if (isFleeing(world, enemy)) {
            enemy.phase = EnemyPhase.ESCAPING;
        }
    }

    /** An enemy that is sent back into the queue forgets its flight, so the next step looks again. */
    public void reset(World world, Enemy enemy, boolean wentHome) {
        if (wentHome || enemy.phase == EnemyPhase.GHOST) {
            onExitRow.set(world, enemy, 0);
        }
        if (wentHome && isFleeing(world, enemy) && world.setup.edition.keepsEnemiesApart()) {
            reviewDue.set(world, true);
        }
    }

    /** Steers a fleeing enemy that is on a centre. */
    public @Nullable Direction steer(World world, Enemy enemy) {
        Direction way = Objects.requireNonNull(sideOf(world, enemy));
        int exit = exitCell(world, way);
        int cell = world.cellOf(enemy);
        if (!world.grid().contains(enemy.col(), enemy.row())) {
            enemy.enter(EnemyPhase.ESCAPED, Enemy.LINGER_STEPS);
            world.emit(new DigEvent.Escaped(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
            return null;
        } else if (cell == exit) {
            enemy.leaving = true;
            return way;
        }
        onExitRow.set(world, enemy, enemy.row() == world.grid().row(exit) ? 1 : 0);
        if (enemy.phase != EnemyPhase.GHOST && !canWalkOut(world, enemy)) {
            enemy.pendingGhost = true;
            return null;
        }
        Passage passage = enemy.phase == EnemyPhase.GHOST ? Passage.EARTH : Passage.TUNNELS_AROUND_OBJECTS;
        return route(world, way, passage).firstMove(cell, exit);
    }

    public boolean canWalkOut(World world, Enemy enemy) {
        Direction way = Objects.requireNonNull(sideOf(world, enemy));
        int exit = exitCell(world, way);
        return !world.earth.isBlocked(exit)
                && route(world, way, Passage.TUNNELS_AROUND_OBJECTS).connects(world.cellOf(enemy), exit);
    }

    private @Nullable Direction sideOf(World world, Enemy enemy) {
        return isFleeing(world, enemy) ? Grid.DIRECTIONS.get(side.get(world, enemy) - 1) : null;
    }

    private Stage stageOf(World world, Enemy enemy) {
        if (enemy.leaving) {
            return Stage.PAST_THE_EDGE;
        }
        return onExitRow.get(world, enemy) == 0 ? Stage.ON_THE_WAY : Stage.ON_THE_EXIT_ROW;
    }

    private static Direction sideFor(World world, Enemy enemy, EscapeDef def) {
        boolean left = def.side() == EscapeSide.NEAREST
                ? 2 * enemy.x + (world.mirrorsTies ? 1 : 0) <= (world.grid().cols - 1) * CELL
                : def.side() == EscapeSide.LEFT;
        return left ? Direction.LEFT : Direction.RIGHT;
    }

    private int exitRow() {
        return Objects.requireNonNull(def).row();
    }

    private int exitCell(World world, Direction way) {
        return world.grid().cell(way == Direction.LEFT ? 0 : world.grid().cols - 1, exitRow());
    }

    private static Route route(World world, Direction way, Passage passage) {
        return world.earth.routes().to(way == Direction.LEFT ? Routes.Goal.LEFT_EDGE : Routes.Goal.RIGHT_EDGE, passage);
    }

    public void visit(World world, StateVisitor io) {
        reviewDue.visitFlag(world, io, "freshKill");
    }

    public void visit(World world, Enemy enemy, StateVisitor io) {
        Direction way = io.choiceOrNone("exit", sideOf(world, enemy), Choices.DIRECTION);
        side.set(world, enemy, way == null ? 0 : way.ordinal() + 1);
        int stage = io.count(
                "escapeLeg", stageOf(world, enemy).ordinal(), 0, way == null ? 0 : Stage.PAST_THE_EDGE.ordinal());
        enemy.leaving = stage == Stage.PAST_THE_EDGE.ordinal();
        onExitRow.set(world, enemy, stage == Stage.ON_THE_EXIT_ROW.ordinal() ? 1 : 0);
    }

    @Override
    public void check(World world, Enemy enemy, Place state) {
        Direction way = sideOf(world, enemy);
        boolean fits = way == null ? enemy.phase != EnemyPhase.ESCAPING : !enemy.isHunting();
        state.key("phase").require(fits, Words.quote(Words.of(enemy.phase)) + " contradicts the rest of this enemy");
        state.key("exit").require(way == null || (way.isHorizontal() && def != null), "is no way out of this game");
        if (def != null && enemy.inPlay() && enemy.leaving) {
            boolean pastExit = way == Direction.LEFT ? enemy.x <= 0 : enemy.x >= (world.grid().cols - 1) * CELL;
            state.require(pastExit && enemy.direction == way && enemy.y == exitRow() * CELL, "is not on its way out");
        }
    }

    public void show(World world, Enemy enemy, EnemyState.Builder state) {
        state.escapeLeg(stageOf(world, enemy).ordinal());
    }
}
