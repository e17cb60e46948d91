package dev.subsoil.dig.internal.save;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.rules.Escape;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Harpoon;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tests that the parts of a loaded world fit together, as they do in any that was played. The rules rely on it. */
final class StateCheck {
    private final World world;
    private final Ground ground;
    private final Set<Long> serials = new HashSet<>();
    private final Set<Long> falling = new HashSet<>();

    private StateCheck(World world) {
        this.world = world;
        this.ground = world.level.ground;
    }

    static void check(World world, Place at) {
        StateCheck check = new StateCheck(world);
        Place state = at.key("state");
        check.objects(at.key("field").key("objects"));
        check.status(state);
        check.player(state.key("player"));
        for (int i = 0; i < world.enemies.size(); i++) {
            check.enemy(world.enemies.get(i), state.key("enemies").index(i));
        }
        check.weapons(state);
    }

    private void status(Place at) {
        DigStatus status = world.status;
        boolean over = status == DigStatus.GAME_OVER;
        boolean dead = over || status == DigStatus.DYING;
        String named = " contradicts the status " + Words.quote(Words.of(status));
        require(status == DigStatus.DYING || over == (world.lives == 0), at.key("lives"), world.lives + named);
        require(status == DigStatus.CLEAR || dead == (world.deathCause != null), at.key("deathCause"), "this" + named);
        require((status == DigStatus.CLEAR) == (world.clearedBy != null), at.key("clearedBy"), "this" + named);
        require(
                falling.isEmpty() || status == DigStatus.PLAYING || status == DigStatus.DYING,
                at.key("status"),
                "a falling object" + named);
    }

    private void player(Place at) {
        Player player = world.player;
        require(
                player.alive == (world.deathCause == null && player.carrier == 0),
                at.key("alive"),
                "contradicts deathCause and carrier");
        carrier(player.carrier, at);
        require(
                isOnALine(player) && (!player.alive || (facesAlongLine(player) && isInTheOpen(player))),
                at,
                "is not in a tunnel, facing along it");
        require(world.status != DigStatus.INTRO || isOnWalkIn(player), at, "is not on the round's walk-in");
    }

    private void enemy(Enemy enemy, Place at) {
        serial(enemy.serial, at);
        carrier(enemy.carrier, at);
        TransformDef transform = enemy.baseKind.transform;
        String kind = enemy.transformed && transform != null ? transform.into() : enemy.baseKind.name;
        require(enemy.kind.name.equals(kind), at.key("kind"), "contradicts baseKind and transformed");
        require(
                (enemy.origin == Enemy.Origin.LETTER) == (enemy.letter != Enemy.NO_LETTER),
                at.key("letter"),
                "contradicts origin");
        require(
                enemy.origin != Enemy.Origin.SUMMONS || world.nest.food == FoodPhase.EATEN,
                at.key("origin"),
                "no monster has been summoned");
        require(
                isPhasePossible(enemy),
                at.key("phase"),
                Words.quote(Words.of(enemy.phase)) + " contradicts the rest of this enemy");
        require(
                enemy.exit == null
                        || (enemy.exit.isHorizontal()
                                && world.setup.config.escape().isPresent()),
                at.key("exit"),
                "is no way out of this game");
        if (enemy.inPlay() && enemy.escapeLeg == Escape.LEAVING) {
            boolean pastExit = enemy.exit == Direction.LEFT ? enemy.x <= 0 : enemy.x >= (ground.cols - 1) * CELL;
            require(
                    pastExit && enemy.direction == enemy.exit && enemy.y == world.setup.escapeRow * CELL,
                    at,
                    "is not on its way out");
        } else if (enemy.inPlay()) {
            require(
                    isOnALine(enemy)
                            && facesAlongLine(enemy)
                            && (enemy.phase == EnemyPhase.GHOST || isInTheOpen(enemy)),
                    at,
                    "is not in a tunnel, facing along it");
        }
    }

    private boolean isPhasePossible(Enemy enemy) {
        HarpoonDef harpoon = world.setup.harpoon;
        if ((enemy.carrier != 0 && enemy.phase != EnemyPhase.CRUSHED)
                || (enemy.pendingGhost && enemy.phase != EnemyPhase.WALK && enemy.phase != EnemyPhase.ESCAPING)) {
            return false;
        }
        return switch (enemy.phase) {
            case WALK, DIGGER -> enemy.exit == null && enemy.inflate == 0;
            case ESCAPING -> enemy.exit != null && enemy.inflate == 0;
            case INFLATED -> harpoon != null && enemy.inflate > 0 && enemy.inflate < harpoon.pumps();
            case FROZEN -> world.nest.isFrozen() && enemy.inflate == 0;
            default -> !enemy.inPlay() || enemy.inflate == 0;
        };
    }

    private void weapons(Place at) {
        Harpoon harpoon = world.harpoon;
        Enemy target = world.inPlay(harpoon.target);
        boolean hooked = target != null && target.phase == EnemyPhase.INFLATED;
        require(
                harpoon.phase == HarpoonPhase.ATTACHED ? hooked : harpoon.target == 0,
                at.key("harpoon").key("target"),
                "must name an inflated enemy exactly while the harpoon is attached");
        Ball ball = world.ball;
        boolean flies = ball.vx != 0 && Math.abs(ball.vx) == Math.abs(ball.vy) && isInTheOpen(ball);
        require(ball.phase != BallPhase.FLYING || flies, at.key("ball"), "is not flying diagonally through open space");
    }

    private void objects(Place list) {
        Set<Integer> cells = new HashSet<>();
        for (int i = 0; i < world.field.objects.size(); i++) {
            Loose object = world.field.objects.get(i);
            Place at = list.index(i);
            serial(object.serial, at);
            boolean placed = isOnALine(object)
                    && facesAlongLine(object)
                    && switch (object.phase) {
                        case FALLING -> object.direction == Direction.DOWN;
                        case SLIDING ->
                            object.direction.isHorizontal()
                                    && object.slideSpeed > 0
                                    && (!object.atCentre() || ground.canLeave(ground.cell(object), object.direction));
                        case RESTING, WOBBLING, BREAKING -> object.atCentre();
                    };
            require(placed, at, "cannot be " + Words.of(object.phase) + " at this position, facing this way");
            require(!placed || cells.add(ground.cell(object)), at, "shares its cell with another object");
            if (object.phase == ObjectPhase.FALLING) {
                falling.add(object.serial);
            }
        }
    }

    private void serial(long serial, Place at) {
        require(
                serial > 0 && serial <= world.serial && serials.add(serial),
                at.key("id"),
                "is empty, used twice or past state.serial");
    }

    private void carrier(long serial, Place at) {
        require(serial == 0 || falling.contains(serial), at.key("carrier"), "is not a falling object");
    }

    /** Returns whether a body is on a centre, or between two neighbouring ones, of cells that are not bedrock. */
    private boolean isOnALine(Body body) {
        return (body.x % CELL == 0 || body.y % CELL == 0)
                && isSoft(Math.floorDiv(body.x, CELL), body.y / CELL)
                && isSoft(Math.floorDiv(body.x + CELL - 1, CELL), (body.y + CELL - 1) / CELL);
    }

    private boolean isSoft(int col, int row) {
        return ground.contains(col, row) && !ground.isBedrock(ground.cell(col, row));
    }

    private static boolean facesAlongLine(Body body) {
        return (body.direction.isHorizontal() ? body.y : body.x) % CELL == 0;
    }

    private boolean isInTheOpen(Body body) {
        Earth earth = world.field.earth;
        return earth.isDug(earth.subCell(body.x), earth.subCell(body.y));
    }

    private boolean isOnWalkIn(Player player) {
        List<Cell> corners = world.level.walkIn;
        if (player.introStep >= corners.size()) {
            return false;
        }
        Cell from = corners.get(Math.max(0, player.introStep - 1));
        Cell to = corners.get(player.introStep);
        return isBetween(player.x, from.x(), to.x()) && isBetween(player.y, from.y(), to.y());
    }

    private static boolean isBetween(int position, int oneEnd, int otherEnd) {
        return position >= Math.min(oneEnd, otherEnd) * CELL && position <= Math.max(oneEnd, otherEnd) * CELL;
    }

    private static void require(boolean holds, Place at, String otherwise) {
        if (!holds) {
            at.problem(otherwise);
        }
    }
}
