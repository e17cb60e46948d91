package dev.subsoil.dig.internal.save;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.ScorePopup;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.QueueRole;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists every value of a world, once, for saves and checksums alike. Stored replays hold checksums, so the order is
 * frozen: a new value is visited only when the config uses it, or under the edition that brings it.
 */
final class StateLayout {
    private static final int MOST_BODIES = 4 * Limits.PER_ROUND;
    private static final Choices<DigStatus> STATUS = new Choices<>(DigStatus.values());
    private static final Choices<ClearCondition> CLEAR = new Choices<>(ClearCondition.values());
    private static final Choices<DeathCause> DEATH = new Choices<>(DeathCause.values());
    private static final Choices<EnemyPhase> ENEMY_PHASE = new Choices<>(EnemyPhase.values());
    private static final Choices<Enemy.Origin> ORIGIN = new Choices<>(Enemy.Origin.values());
    private static final Choices<ObjectPhase> OBJECT_PHASE = new Choices<>(ObjectPhase.values());
    private static final Choices<QueueRole> ROLE = new Choices<>(QueueRole.values());

    private final Features features;
    private final Setup setup;
    private final World world;
    private final StateVisitor io;

    StateLayout(Features features, World world, StateVisitor io) {
        this.features = features;
        this.setup = features.setup;
        this.world = world;
        this.io = io;
    }

    void visit() {
        if (setup.hasRules || features.itemKinds.isUsed()) {
            openedBedrock(); // First, since other keys may name those cells.
        }
        io.enter("state");
        state();
        io.leave();
        io.enter("field");
        if (setup.hasRules) {
            io.expectRefills();
        }
        io.earth("dug", world.earth);
        objects();
        items();
        io.leave();
        io.random("random", world.rng);
    }

    private void state() {
        Player first = world.players[0];
        progress(first);
        features.host.visit(world, first, io);
        boolean pumping = player(first);
        if (setup.severalSeats) {
            otherSeats(); // Before the enemies, whose stages are bounded by these seats' weapons.
        }
        enemies();
        features.fire.visitFlames(world, io);
        weapons(first, pumping);
        features.vegetable.visit(world, io);
        features.nest.visit(world, io);
        queue();
        features.word.visit(world, io);
        features.cherries.visit(world, first, io);
        features.diamond.visit(world, io);
        features.itemKinds.visit(world, io);
        features.itemKinds.visitEffects(world, first, io);
        features.timeLimit.visit(world, io);
        features.continues.visit(world, io);
        popups();
        previousInput(first);
    }

    /** Each has the keys that seat 0 has in the state itself. */
    private void otherSeats() {
        int others = setup.seats - 1;
        int count = io.enterList("otherSeats", others, others, others);
        for (int seat = 1; seat <= count; seat++) {
            Player player = world.players[seat];
            io.enterElement();
            account(player);
            player.deathCause = io.choiceOrNone("deathCause", player.deathCause, DEATH);
            features.host.visit(world, player, io);
            weapons(player, player(player));
            features.cherries.visit(world, player, io);
            features.itemKinds.visitEffects(world, player, io);
            previousInput(player);
            io.leave();
        }
        io.leave();
    }

    private void account(Player player) {
        player.score = io.number("score", player.score, 0, World.HIGHEST_SCORE, 1);
        player.peakScore = setup.hasRules
                ? io.number("peakScore", player.peakScore, player.score, World.HIGHEST_SCORE, 1)
                : player.score;
        player.lives = io.count("lives", player.lives, 0, Limits.MOST_LIVES);
        features.extraLives.visit(world, player, io);
        features.digScore.visit(world, player, io);
    }

    private void weapons(Player player, boolean pumping) {
        features.harpoon.visit(world, player, io, pumping);
        features.ball.visit(world, player, io);
    }

    private void previousInput(Player player) {
        io.enter("previousInput");
        player.previousMove = io.choiceOrNone("move", player.previousMove, Choices.DIRECTION);
        player.previousFire = io.flag("fire", player.previousFire);
        io.leave();
    }

    private void progress(Player first) {
        world.status = io.choice("status", world.status, STATUS);
        world.statusTime = io.seconds("statusTime", world.statusTime);
        world.step = io.number("step", world.step, 0, StateVisitor.LARGEST_SERIAL, 1);
        io.derived("round", world.level.round, 1);
        io.derived("roundIndex", world.level.index, 1);
        world.roundTime = io.seconds("roundTime", world.roundTime);
        account(first);
        world.serial = io.number("serial", world.serial, 0, StateVisitor.LARGEST_SERIAL, 1);
        world.fast = io.flag("fast", world.fast);
        features.ghosts.visit(world, io);
        features.escape.visit(world, io);
        world.clearedBy = io.choiceOrNone("clearedBy", world.clearedBy, CLEAR);
        first.deathCause = io.choiceOrNone("deathCause", first.deathCause, DEATH);
    }

    /** Returns whether the player is pumping. */
    private boolean player(Player player) {
        io.enter("player");
        body(player);
        player.moving = io.flag("moving", player.moving);
        player.digging = io.flag("digging", player.digging);
        player.alive = io.flag("alive", player.alive);
        player.still = io.seconds("still", player.still);
        player.introStep = io.count("introStep", player.introStep, 0, world.level.layout.walkIn.size());
        player.turnDeferred = io.flag("turnDeferred", player.turnDeferred);
        player.carrier = io.id("carrier", player.carrier, ObjectBody.ID_PREFIX);
        boolean pumping = io.flag("pumping", features.harpoon.isPumping(world, player));
        if (setup.edition.chargesForCorners()) {
            player.lead = io.cells("lead", player.lead, 0, setup.turnWindow);
        }
        if (setup.severalSeats) {
            player.seated = io.flag("seated", player.seated);
            player.away = io.flag("away", player.away);
            player.returnIn = (int) io.number("returnIn", player.returnIn, 0, setup.deathSteps, Units.SECOND);
        }
        io.leave();
        return pumping;
    }

    private void enemies() {
        int count = io.enterList("enemies", world.enemies.size(), 0, setup.kinds.isEmpty() ? 0 : MOST_BODIES);
        for (int i = 0; i < count && !io.hasGivenUp(); i++) {
            io.enterElement();
            enemy(io.isReading() ? world.enemies.add(setup.kinds.get(0)) : world.enemies.get(i));
            io.leave();
        }
        io.leave();
    }

    private void enemy(Enemy enemy) {
        enemy.serial = io.id("id", enemy.serial, Enemy.ID_PREFIX);
        int kind = io.name("kind", enemy.kind.index, setup.kindNames);
        int baseKind = io.name("baseKind", enemy.baseKind.index, setup.kindNames);
        features.transforms.visitForm(world, enemy, io);
        Enemy.Origin origin = io.choice("origin", enemy.origin, ORIGIN);
        body(enemy);
        EnemyPhase phase = io.choice("phase", enemy.phase, ENEMY_PHASE);
        if (io.isReading()) {
            enemy.id = Enemy.ID_PREFIX + enemy.serial;
            enemy.kind = setup.kinds.get(kind);
            enemy.baseKind = setup.kinds.get(baseKind);
            enemy.origin = origin;
            enemy.phase = phase;
            enemy.homeFacing = enemy.direction; // For a save of an edition that did not keep it.
        }
        features.inflation.visitStages(world, enemy, io);
        enemy.timer = io.seconds("timer", enemy.timer);
        features.fire.visit(world, enemy, io);
        features.transforms.visitTimer(world, enemy, io);
        features.inflation.visitTimer(world, enemy, io);
        enemy.home = io.cell("home", enemy.home, world.grid());
        features.word.visit(world, enemy, io);
        features.escape.visit(world, enemy, io);
        enemy.pendingGhost = io.flag("pendingGhost", enemy.pendingGhost);
        enemy.cutting = io.flag("cutting", enemy.cutting);
        enemy.carrier = io.id("carrier", enemy.carrier, ObjectBody.ID_PREFIX);
        if (setup.edition.restoresFacing()) {
            enemy.homeFacing = io.choice("homeFacing", enemy.homeFacing, Choices.DIRECTION);
        }
        if (setup.hasRules || features.hitPoints.isUsed()) {
            enemy.stunSteps = io.seconds("stunLength", enemy.stunSteps);
        }
        features.hitPoints.visit(world, enemy, io);
        features.host.visit(world, enemy, io);
    }

    private void queue() {
        world.queueWait = io.seconds("queueWait", world.queueWait);
        int count = io.enterList("queue", world.queue.size(), 0, setup.kinds.isEmpty() ? 0 : MOST_BODIES);
        if (io.isReading()) {
            world.queue = new ArrayList<>();
        }
        for (int i = 0; i < count; i++) {
            Arrival old = io.isReading()
                    ? new Arrival(setup.kinds.get(0), Arrival.NO_LETTER, QueueRole.SUMMON, 0)
                    : world.queue.get(i);
            io.enterElement();
            int kind = io.name("kind", old.kind().index, setup.kindNames);
            int letter = features.word.visitLetter(io, old.letter());
            QueueRole role = io.choice("role", old.role(), ROLE);
            int cell = io.cell("at", old.cell(), world.grid());
            io.derived("delay", Arrivals.delayOf(world, i), Units.SECOND);
            io.leave();
            if (io.isReading()) {
                world.queue.add(new Arrival(setup.kinds.get(kind), letter, role, cell));
            }
        }
        io.leave();
    }

    private void popups() {
        int count = io.enterList("popups", world.popups.size(), 0, Integer.MAX_VALUE);
        for (int i = 0; i < count && !io.hasGivenUp(); i++) {
            ScorePopup old = io.isReading() ? new ScorePopup(1, 1, 0, 0, world.step) : world.popups.get(i);
            io.enterElement();
            long id = io.number("id", old.id(), 1, Math.max(1, world.serial), 1);
            long score = io.number("score", old.score(), 1, World.HIGHEST_SCORE, 1);
            int x = io.across("x", old.x(), world.grid());
            int y = io.down("y", old.y(), world.grid());
            long timer = io.number("timer", old.lastsUntil() - world.step, 0, ScorePopup.STEPS, Units.SECOND);
            io.leave();
            if (io.isReading()) {
                world.popups.add(new ScorePopup(id, score, x, y, world.step + timer));
            }
        }
        io.leave();
    }

    private void objects() {
        int count = io.enterList("objects", world.objects.size(), 0, setup.objectKinds.isEmpty() ? 0 : MOST_BODIES);
        for (int i = 0; i < count; i++) {
            ObjectBody object = io.isReading() ? world.objects.add() : world.objects.get(i);
            io.enterElement();
            object.serial = io.id("id", object.serial, ObjectBody.ID_PREFIX);
            object.kind = io.name("kind", object.kind, setup.objectKindNames);
            body(object);
            ObjectPhase phase = io.choice("phase", object.phase, OBJECT_PHASE);
            object.timer = io.seconds("timer", object.timer);
            object.slideSpeed = io.speed("slideSpeed", object.slideSpeed);
            object.fellFrom = io.count("fellFrom", object.fellFrom, 0, object.row());
            if (setup.severalSeats) {
                object.loosenedBy = io.count("loosenedBy", object.loosenedBy, ObjectBody.NOBODY, setup.seats - 1);
            }
            io.leave();
            if (io.isReading()) {
                object.id = ObjectBody.ID_PREFIX + object.serial;
                object.phase = phase;
            }
        }
        io.leave();
    }

    private void items() {
        BitSet taken = io.indexes("takenItems", world.items.taken, world.items.listed.size());
        if (io.isReading()) {
            world.items = world.items.withTaken(taken);
            features.cherries.layOut(world);
        }
        features.host.visitPlacedItems(world, io);
    }

    private void openedBedrock() {
        Grid grid = world.grid();
        int count = io.enterList("opened", grid.opened.size(), 0, grid.size());
        Set<Integer> read = io.isReading() ? new LinkedHashSet<>() : null;
        for (int i = 0; i < count; i++) {
            io.enterElement();
            int cell = io.coordinates(read == null ? grid.opened.get(i) : 0, grid);
            if (read != null) {
                io.require(grid.isBedrock(cell) && read.add(cell), "x", "is not bedrock that is still closed");
            }
            io.leave();
        }
        io.leave();
        if (read != null) {
            world.earth.soften(List.copyOf(read));
        }
    }

    private void body(Body body) {
        Grid grid = world.grid();
        body.x = io.across("x", body.x, grid);
        body.y = io.down("y", body.y, grid);
        body.previousX = io.across("previousX", body.previousX, grid);
        body.previousY = io.down("previousY", body.previousY, grid);
        Direction direction = io.choice("direction", body.direction, Choices.DIRECTION);
        if (io.isReading()) {
            body.direction = direction;
        }
    }
}
