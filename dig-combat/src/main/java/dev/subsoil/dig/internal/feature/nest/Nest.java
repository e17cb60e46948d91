package dev.subsoil.dig.internal.feature.nest;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.ObjectMoves;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.ChoiceSlot;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.QueueRole;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The nest, which lets its monsters out one by one and then offers food. */
public final class Nest implements Feature.Prize, Feature.OfEnemies {
    private static final String FOOD = "food";

    private final @Nullable NestDef def;
    private final int intervalSteps;
    private final Freeze freeze;
    private final Slot cell;
    private final Slot size;
    private final Slot left;
    private final Slot timer;

    /** Steps for which the monster that is due has been kept in. */
    private final Slot overdue;

    private final ChoiceSlot<FoodPhase> food;

    public Nest(Setup setup) {
        def = setup.config.nest().orElse(null);
        intervalSteps = def == null ? 0 : Units.steps(def.interval() * setup.scale.spawnInterval());
        freeze = new Freeze(setup.slots);
        cell = setup.slots.of(Slots.Span.ROUND, NOWHERE);
        size = setup.slots.of(Slots.Span.ROUND);
        left = setup.slots.of(Slots.Span.ROUND);
        timer = setup.slots.of(Slots.Span.ROUND);
        overdue = setup.slots.of(Slots.Span.ROUND);
        food = setup.slots.of(Slots.Span.ROUND, new Choices<>(FoodPhase.values()), FoodPhase.NONE);
    }

    public Freeze freeze() {
        return freeze;
    }

    @Override
    public void layOut(World world) {
        NestSpawn spawn = world.level.layout.def.nest().orElse(null);
        if (spawn != null) {
            cell.set(world, world.grid().cell(spawn.at()));
            size.set(world, spawn.count());
            left.set(world, spawn.count());
            timer.set(world, intervalSteps);
            world.earth.hollow(cell.get(world));
        }
    }

    public int monstersInside(World world) {
        return left.get(world);
    }

    public void advance(World world) {
        if (def == null) {
            return;
        }
        if (left.isSet(world)) {
            timer.set(world, Units.countDown(timer.get(world)));
            if (!timer.isSet(world)) {
                release(world, def);
            }
        }
        freeze.advance(world);
    }

    public void eatIfAt(World world, Player player, int playerCell) {
        if (def == null || !Pickups.takes(world, player, this, prizeCell(world), playerCell)) {
            return;
        }
        food.set(world, FoodPhase.EATEN);
        long score = Setup.entry(def.foodScores(), world.level.round - 1);
        Cell at = world.grid().at(playerCell);
        world.emitWithPopup(new DigEvent.Food(world.step, score, at.x(), at.y(), player.namedSeat), player);
        freeze.begin(world, Units.steps(def.freezeSeconds()));
        int entrance = world.hooks.reinforcementsCalled(world, playerCell);
        for (SummonDef summon : def.summons()) {
            Arrival arrival =
                    new Arrival(world.setup.kind(summon.kind()), Arrival.NO_LETTER, QueueRole.SUMMON, entrance);
            Arrivals.enqueue(world, Collections.nCopies(summon.count(), arrival));
        }
    }

    public void leaveRemains(World world, Enemy enemy) {
        if (def != null && enemy.origin == Enemy.Origin.SUMMONS && def.leaves().isPresent()) {
            ObjectMoves.tryToPlace(world, def.leaves().get(), world.cellOf(enemy));
        }
    }

    private void release(World world, NestDef def) {
        Kind kind = world.setup.kind(def.kind());
        if (Arrivals.tryToEnter(world, kind, cell.get(world), Enemy.Origin.NEST, overdue.get(world)) == null) {
            overdue.countUp(world);
            return;
        }
        overdue.set(world, 0);
        if (left.add(world, -1) > 0) {
            timer.set(world, intervalSteps);
        } else {
            food.set(world, FoodPhase.OUT);
        }
    }

    @Override
    public int prizeCell(World world) {
        return food.is(world, FoodPhase.OUT) ? cell.get(world) : NOWHERE;
    }

    @Override
    public boolean canAppear() {
        return def != null;
    }

    @Override
    public String prizeId() {
        return FOOD;
    }

    @Override
    public String prizeKind(World world) {
        return FOOD;
    }

    public void visit(World world, StateVisitor io) {
        int at = cell.get(world);
        if (io.enterIf(at != NOWHERE, "nest")) {
            io.require(io.cell("at", at, world.grid()) == at, "at", "is not where the round has its nest");
            left.visit(world, io, "left", 0, size.get(world));
            timer.visitSeconds(world, io, "timer");
            overdue.visitSeconds(world, io, "overdue");
            food.visit(world, io, "food");
            freeze.visitTimer(world, io);
            io.require(
                    food.is(world, FoodPhase.NONE) == left.isSet(world),
                    "food",
                    "must be \"none\" exactly while monsters are left");
            io.require(!freeze.isOn(world) || isEaten(world), "freezeLeft", "must be 0 until the food is eaten");
            io.leave();
        }
        freeze.visitSummons(world, io);
    }

    @Override
    public void check(World world, Place state) {
        for (int i = 0; i < world.queue.size(); i++) {
            boolean summoned = world.queue.get(i).role() == QueueRole.SUMMON;
            state.key("queue")
                    .index(i)
                    .key("role")
                    .require(!summoned || isEaten(world), "is \"summon\" before the food is eaten");
        }
    }

    @Override
    public void check(World world, Enemy enemy, Place state) {
        state.key("origin")
                .require(enemy.origin != Enemy.Origin.SUMMONS || isEaten(world), "no monster has been summoned");
        state.key("phase")
                .require(
                        enemy.phase != EnemyPhase.FROZEN || freeze.isOn(world),
                        "\"frozen\" contradicts the rest of this enemy");
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (cell.get(world) != NOWHERE) {
            state.nest(NestState.builder()
                    .at(world.grid().at(cell.get(world)))
                    .left(left.get(world))
                    .timer(timer.seconds(world))
                    .food(food.get(world))
                    .build());
        }
        freeze.show(world, state);
    }

    private boolean isEaten(World world) {
        return food.is(world, FoodPhase.EATEN);
    }
}
