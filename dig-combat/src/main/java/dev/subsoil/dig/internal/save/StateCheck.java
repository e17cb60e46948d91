package dev.subsoil.dig.internal.save;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tests that the parts of a loaded world fit together, as they do in any that was played. The rules rely on it. */
final class StateCheck {
    private final Features features;
    private final World world;
    private final Grid grid;
    private final Set<Long> serials = new HashSet<>();
    /** The x of each falling object, by its serial. */
    private final Map<Long, Integer> fallingAt = new HashMap<>();

    private StateCheck(Features features, World world) {
        this.features = features;
        this.world = world;
        this.grid = world.grid();
    }

    static void check(Features features, World world, Place at) {
        StateCheck check = new StateCheck(features, world);
        Place state = at.key("state");
        check.objects(at.key("field").key("objects"));
        check.status(state);
        for (Player player : world.players) {
            check.seat(
                    player, player.seat == 0 ? state : state.key("otherSeats").index(player.seat - 1));
        }
        for (int i = 0; i < world.enemies.size() && !at.isFull(); i++) {
            check.enemy(world.enemies.get(i), state.key("enemies").index(i));
        }
        for (Feature feature : features.all) {
            feature.check(world, state);
        }
    }

    private void status(Place state) {
        DigStatus status = world.status;
        boolean over = status == DigStatus.GAME_OVER;
        // A seat that drops out may leave too few, which the next step of play finds.
        boolean livesFit = Lives.canGoOn(world) ? !over : over || status == DigStatus.DYING || world.setup.severalSeats;
        state.key("lives").require(livesFit, world.lives() + contradictsStatus());
        state.key("clearedBy")
                .require((status == DigStatus.CLEAR) == (world.clearedBy != null), "this" + contradictsStatus());
        state.key("status")
                .require(
                        fallingAt.isEmpty() || status == DigStatus.PLAYING || status == DigStatus.DYING,
                        "a falling object" + contradictsStatus());
    }

    private String contradictsStatus() {
        return " contradicts the status " + Words.quote(Words.of(world.status));
    }

    private void seat(Player player, Place at) {
        boolean ended = world.status == DigStatus.GAME_OVER || world.status == DigStatus.DYING;
        boolean causeFits = player.deathCause == null ? !ended || world.setup.severalSeats : ended || player.away;
        at.key("deathCause").require(causeFits || world.status == DigStatus.CLEAR, "this" + contradictsStatus());
        if (world.setup.severalSeats) {
            at.key("lives")
                    .require(
                            player.lives > 0 || player.away || player.deathCause != null,
                            "is 0 for a player in the field");
            at.key("player").key("seated").require(player.seated || !player.alive, "contradicts alive");
            at.key("player").key("away").require(!player.away || player.carrier == 0, "contradicts carrier");
        }
        player(player, at.key("player"));
        for (Feature.OfPlayers feature : features.ofPlayers) {
            feature.check(world, player, at);
        }
    }

    private void player(Player player, Place at) {
        at.key("alive")
                .require(
                        player.alive == (player.deathCause == null && player.carrier == 0 && !player.away),
                        "contradicts deathCause and carrier");
        carrier(player.carrier, at);
        at.require(
                isOnALine(player) && (!player.alive || (facesAlongLine(player) && isInTheOpen(player))),
                "is not in a tunnel, facing along it");
        boolean waits =
                world.setup.severalSeats && (player.away || player.introStep == world.level.layout.walkIn.size());
        at.require(world.status != DigStatus.INTRO || waits || isOnWalkIn(player), "is not on the round's walk-in");
    }

    private void enemy(Enemy enemy, Place at) {
        serial(enemy.serial, at);
        carrier(enemy.carrier, at);
        at.key("x")
                .require(
                        enemy.carrier == 0 || enemy.x == fallingAt.getOrDefault(enemy.carrier, enemy.x),
                        "is not that of the object that carries it");
        boolean fits = (enemy.carrier == 0 || enemy.phase == EnemyPhase.CRUSHED)
                && (!enemy.pendingGhost || enemy.phase == EnemyPhase.WALK || enemy.phase == EnemyPhase.ESCAPING);
        at.key("phase").require(fits, Words.quote(Words.of(enemy.phase)) + " contradicts the rest of this enemy");
        if (enemy.inPlay() && !enemy.leaving) {
            at.require(
                    isOnALine(enemy)
                            && facesAlongLine(enemy)
                            && (enemy.phase == EnemyPhase.GHOST || isInTheOpen(enemy)),
                    "is not in a tunnel, facing along it");
        }
        for (Feature.OfEnemies feature : features.ofEnemies) {
            feature.check(world, enemy, at);
        }
    }

    private void objects(Place list) {
        Set<Integer> cells = new HashSet<>();
        for (int i = 0; i < world.objects.size(); i++) {
            ObjectBody object = world.objects.get(i);
            Place at = list.index(i);
            serial(object.serial, at);
            boolean placed = isOnALine(object) && facesAlongLine(object) && suitsItsPhase(object);
            at.require(placed, "cannot be " + Words.of(object.phase) + " at this position, facing this way");
            at.require(!placed || cells.add(grid.cell(object)), "shares its cell with another object");
            if (object.phase == ObjectPhase.FALLING) {
                fallingAt.put(object.serial, object.x);
            }
        }
    }

    private boolean suitsItsPhase(ObjectBody object) {
        return switch (object.phase) {
            case FALLING -> object.direction == Direction.DOWN;
            case SLIDING ->
                object.direction.isHorizontal()
                        && object.slideSpeed > 0
                        && (!object.atCentre() || grid.canLeave(grid.cell(object), object.direction));
            case RESTING, WOBBLING, BREAKING -> object.atCentre();
        };
    }

    private void serial(long serial, Place at) {
        at.key("id")
                .require(
                        serial > 0 && serial <= world.serial && serials.add(serial),
                        "is empty, used twice or past state.serial");
    }

    private void carrier(long serial, Place at) {
        at.key("carrier").require(serial == 0 || fallingAt.containsKey(serial), "is not a falling object");
    }

    /** Returns whether a body is on a centre, or between two neighbouring ones, of cells that are not bedrock. */
    private boolean isOnALine(Body body) {
        return (body.x % CELL == 0 || body.y % CELL == 0)
                && isSoft(Math.floorDiv(body.x, CELL), body.y / CELL)
                && isSoft(Math.floorDiv(body.x + CELL - 1, CELL), (body.y + CELL - 1) / CELL);
    }

    private boolean isSoft(int col, int row) {
        return grid.contains(col, row) && !grid.isBedrock(grid.cell(col, row));
    }

    private static boolean facesAlongLine(Body body) {
        return (body.direction.isHorizontal() ? body.y : body.x) % CELL == 0;
    }

    private boolean isInTheOpen(Body body) {
        return world.earth.isDugAt(body.x, body.y);
    }

    private boolean isOnWalkIn(Player player) {
        List<Cell> corners = world.level.layout.walkIn;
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
}
