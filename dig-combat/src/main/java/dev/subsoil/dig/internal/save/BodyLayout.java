package dev.subsoil.dig.internal.save;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.rules.Escape;
import dev.subsoil.dig.internal.rules.Fire;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Harpoon;
import dev.subsoil.dig.internal.world.Kind;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.ArrayList;
import java.util.List;

/** The part of {@link StateLayout} for all that moves. */
record BodyLayout(World world, StateVisitor io) {
    private static final int MOST_BODIES = 4 * Limits.PER_ROUND;
    private static final Choices<EnemyPhase> ENEMY_PHASE = Choices.of(EnemyPhase.values());
    private static final Choices<Enemy.Origin> ORIGIN = Choices.of(Enemy.Origin.values());
    private static final Choices<HarpoonPhase> HARPOON_PHASE = Choices.of(HarpoonPhase.values());
    private static final Choices<BallPhase> BALL_PHASE = Choices.of(BallPhase.values());
    private static final Choices<ObjectPhase> OBJECT_PHASE = Choices.of(ObjectPhase.values());

    void player() {
        Player player = world.player;
        body(player);
        player.moving = io.flag("moving", player.moving);
        player.digging = io.flag("digging", player.digging);
        player.alive = io.flag("alive", player.alive);
        player.still = io.seconds("still", player.still);
        player.introStep = io.count("introStep", player.introStep, 0, world.level.walkIn.size());
        player.turnDeferred = io.flag("turnDeferred", player.turnDeferred);
        player.carrier = io.id("carrier", player.carrier, Loose.ID_PREFIX);
        boolean pumping = io.flag("pumping", world.harpoon.phase == HarpoonPhase.ATTACHED);
        // Kept until the harpoon is visited, which holds it to this.
        world.harpoon.phase = pumping ? HarpoonPhase.ATTACHED : world.harpoon.phase;
    }

    void enemies() {
        List<Kind> kinds = world.setup.kinds;
        world.enemies = io.list(
                "enemies",
                world.enemies,
                0,
                kinds.isEmpty() ? 0 : MOST_BODIES,
                index -> new Enemy(kinds.get(0)),
                (enemy, index) -> enemy(enemy));
        List<Enemy> firing = new ArrayList<>(world.enemies);
        firing.removeIf(enemy -> enemy.phase != EnemyPhase.FIRE);
        io.list("flames", firing, firing.size(), firing.size(), firing::get, (owner, index) -> {
            io.derived("owner", owner.id);
            io.derived("x", owner.x, CELL);
            io.derived("y", owner.y, CELL);
            io.derived("direction", Words.of(owner.direction));
            io.derived("length", Fire.length(world, owner), CELL);
            io.derived("timer", owner.timer, Units.SECOND);
            return owner;
        });
    }

    void weapon() {
        boolean pumping = world.harpoon.phase == HarpoonPhase.ATTACHED;
        io.objectIf(world.setup.harpoon != null, "harpoon", this::harpoon);
        io.require(
                pumping == (world.setup.harpoon != null && world.harpoon.phase == HarpoonPhase.ATTACHED),
                "harpoon",
                "contradicts player.pumping");
        io.objectIf(world.setup.ball != null, "ball", this::ball);
    }

    void objects() {
        List<Loose> objects = world.field.objects;
        int most = world.setup.objectKinds.isEmpty() ? 0 : MOST_BODIES;
        List<Loose> visited = List.copyOf(
                io.list("objects", objects, 0, most, index -> new Loose(), (object, index) -> object(object)));
        objects.clear();
        objects.addAll(visited);
    }

    /** An enemy can be a cell beyond either side. */
    int column(String key, int x) {
        return io.cells(key, x, -CELL, world.level.ground.cols * CELL);
    }

    int line(String key, int y) {
        return io.cells(key, y, 0, (world.level.ground.rows - 1) * CELL);
    }

    private void body(Body body) {
        body.x = column("x", body.x);
        body.y = line("y", body.y);
        body.previousX = column("previousX", body.previousX);
        body.previousY = line("previousY", body.previousY);
        body.direction = io.choice("direction", body.direction, Choices.DIRECTION);
    }

    private Enemy enemy(Enemy enemy) {
        Setup setup = world.setup;
        enemy.serial = io.id("id", enemy.serial, Enemy.ID_PREFIX);
        enemy.id = enemy.id.isEmpty() ? Enemy.ID_PREFIX + enemy.serial : enemy.id;
        enemy.kind = setup.kinds.get(io.name("kind", enemy.kind.index, setup.kindNames));
        enemy.baseKind = setup.kinds.get(io.name("baseKind", enemy.baseKind.index, setup.kindNames));
        enemy.transformed = io.flag("transformed", enemy.transformed);
        enemy.origin = io.choice("origin", enemy.origin, ORIGIN);
        body(enemy);
        EnemyPhase phase = io.choice("phase", enemy.phase, ENEMY_PHASE);
        boolean attacks = phase == EnemyPhase.WINDUP || phase == EnemyPhase.FIRE;
        if (io.require(!attacks || enemy.kind.fire != null, "phase", "is an attack, but this kind has none")) {
            enemy.phase = phase;
        }
        enemy.inflate = io.count("inflate", enemy.inflate, 0, setup.harpoon == null ? 0 : setup.harpoon.pumps());
        enemy.timer = io.seconds("timer", enemy.timer);
        enemy.fireIn = io.seconds("fireIn", enemy.fireIn);
        enemy.transformIn = io.seconds("transformIn", enemy.transformIn);
        enemy.sincePump = io.seconds("sincePump", enemy.sincePump);
        enemy.home = io.cell("home", enemy.home, world.level.ground);
        enemy.letter = new FeatureLayout(world, io).letter(enemy.letter);
        enemy.exit = io.choiceOrNone("exit", enemy.exit, Choices.DIRECTION);
        enemy.escapeLeg = io.count("escapeLeg", enemy.escapeLeg, 0, enemy.exit == null ? 0 : Escape.LEAVING);
        enemy.pendingGhost = io.flag("pendingGhost", enemy.pendingGhost);
        enemy.cutting = io.flag("cutting", enemy.cutting);
        enemy.carrier = io.id("carrier", enemy.carrier, Loose.ID_PREFIX);
        return enemy;
    }

    private void harpoon() {
        Harpoon harpoon = world.harpoon;
        harpoon.phase = io.choice("phase", harpoon.phase, HARPOON_PHASE);
        harpoon.direction = io.choice("direction", harpoon.direction, Choices.DIRECTION);
        harpoon.length = io.cells("length", harpoon.length, 0, (Limits.SIDE + 2) * CELL);
        harpoon.target = io.id("target", harpoon.target, Enemy.ID_PREFIX);
        harpoon.sincePump = io.seconds("sincePump", harpoon.sincePump);
        harpoon.held = io.seconds("held", harpoon.held);
    }

    private void ball() {
        Ball ball = world.ball;
        int bottom = world.level.ground.rows * CELL;
        ball.phase = io.choice("phase", ball.phase, BALL_PHASE);
        ball.x = column("x", ball.x);
        ball.y = io.cells("y", ball.y, -CELL, bottom);
        ball.previousX = column("previousX", ball.previousX);
        ball.previousY = io.cells("previousY", ball.previousY, -CELL, bottom);
        ball.vx = speed("vx", ball.vx);
        ball.vy = speed("vy", ball.vy);
        ball.timer = io.seconds("timer", ball.timer);
        ball.uses = io.count("uses", ball.uses, 0, Units.LONGEST_COUNT);
        ball.away = io.flag("away", ball.away);
    }

    private Loose object(Loose object) {
        object.serial = io.id("id", object.serial, Loose.ID_PREFIX);
        object.id = object.id.isEmpty() ? Loose.ID_PREFIX + object.serial : object.id;
        object.kind = io.name("kind", object.kind, world.setup.objectKindNames);
        body(object);
        object.phase = io.choice("phase", object.phase, OBJECT_PHASE);
        object.timer = io.seconds("timer", object.timer);
        object.slideSpeed = speed("slideSpeed", object.slideSpeed);
        object.fellFrom = io.count("fellFrom", object.fellFrom, 0, object.row());
        return object;
    }

    private int speed(String key, int unitsPerStep) {
        return (int) io.number(key, unitsPerStep, -Units.TOP_SPEED, Units.TOP_SPEED, CELL / Units.SECOND);
    }
}
