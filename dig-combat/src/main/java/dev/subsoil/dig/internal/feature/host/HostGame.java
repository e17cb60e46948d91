package dev.subsoil.dig.internal.feature.host;

import static dev.subsoil.dig.internal.feature.host.Arguments.inRange;
import static dev.subsoil.dig.internal.feature.host.Arguments.known;
import static dev.subsoil.dig.internal.feature.host.Arguments.points;
import static dev.subsoil.dig.internal.feature.host.Arguments.position;
import static dev.subsoil.dig.internal.feature.host.Arguments.text;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.basics.Arrivals;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Kills;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.basics.ObjectMoves;
import dev.subsoil.dig.internal.basics.Openings;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rest of the acts of a {@link RuleGame}. Each act checks all that it is given before it changes anything. */
final class HostGame extends HostMoves {

    HostGame(Session session, Player concerned, HostRules host) {
        super(session, concerned, host);
    }

    @Override
    public void pay(long points) {
        Player player = concerned;
        DigEvent bonus = new DigEvent.Bonus(
                world.step, rule().id, points(points), player.cellsX(), player.cellsY(), player.namedSeat);
        world.emitWithPopup(bonus, player);
    }

    @Override
    public boolean spend(long points) {
        String id = rule().id;
        boolean affordable = points(points) <= concerned.score;
        if (affordable) {
            world.emit(new DigEvent.Spend(world.step, id, points, concerned.namedSeat));
        }
        return affordable;
    }

    @Override
    public void emit(String name) {
        emit(name, 0, concerned.cellsX(), concerned.cellsY());
    }

    @Override
    public void emit(String name, long value, double x, double y) {
        position("x", x);
        position("y", y);
        world.emit(new DigEvent.Custom(world.step, rule().id, text("name", name), value, x, y, concerned.namedSeat));
    }

    @Override
    public void giveLife() {
        act("giveLife");
        Lives.award(world, concerned);
    }

    @Override
    public void takeLife() {
        act("takeLife");
        host.doom(world, concerned);
    }

    @Override
    public boolean hurtPlayer() {
        act("hurtPlayer");
        boolean hurts = isAlive() && !isShielded();
        if (hurts) {
            host.doom(world, concerned);
        }
        return hurts;
    }

    @Override
    public void winRound() {
        act("winRound");
        world.setAchieved(ClearCondition.RULE, true);
    }

    @Override
    public boolean kill(RuleEnemy enemy, long points) {
        act("kill");
        Enemy body = bodyOf(enemy);
        points(points);
        boolean alive = body.inPlay();
        if (alive) {
            kill(body, points, false);
        }
        return alive;
    }

    private void kill(Enemy enemy, long points, boolean byWeapon) {
        DigEvent.Seated kill =
                new DigEvent.Kill(world.step, enemy.id, points, enemy.cellsX(), enemy.cellsY(), concerned.namedSeat);
        Kills.kill(world, enemy, kill, EnemyPhase.KILLED, Enemy.LINGER_STEPS, byWeapon);
    }

    @Override
    public boolean damage(RuleEnemy enemy) {
        act("damage");
        Enemy body = bodyOf(enemy);
        boolean hits = Holds.isExposed(world, body) && host.calls.othersAllowHit(session, concerned, enemy);
        if (hits && !world.hooks.survives(world, body)) {
            kill(body, Kills.worth(world, body), true);
        }
        return hits;
    }

    @Override
    public boolean transform(RuleEnemy enemy, String kind) {
        act("transform");
        known(kind, "a kind of enemy", world.setup.kindNames);
        Enemy body = bodyOf(enemy);
        if (!Holds.isExposed(world, body) || body.leaving) {
            return false;
        }
        if (body.isDeadly() && body.phase != EnemyPhase.FROZEN) {
            Holds.hold(world, body, EnemyPhase.STUNNED, 0); // Its drift or its attack may not suit the new kind.
        }
        body.baseKind = world.setup.kind(kind);
        body.cutting = false;
        world.hooks.enemyChangedKind(world, body);
        if (body.phase == EnemyPhase.STUNNED && body.timer == 0) {
            Holds.release(world, body);
        }
        world.emit(new DigEvent.Transform(world.step, body.id, kind, body.cellsX(), body.cellsY()));
        return true;
    }

    @Override
    public boolean stun(RuleEnemy enemy, int steps) {
        act("stun");
        inRange("steps", steps, 1, Units.LONGEST_COUNT);
        boolean exposed = Holds.isExposed(world, bodyOf(enemy));
        if (exposed) {
            Holds.stun(world, bodyOf(enemy), steps);
        }
        return exposed;
    }

    @Override
    public @Nullable RuleEnemy spawn(String kind, int col, int row) {
        act("spawn");
        known(kind, "a kind of enemy", world.setup.kindNames);
        if (world.grid().isBedrock(cell(col, row)) || world.enemies.size() >= Limits.PER_ROUND) {
            return null;
        }
        Enemy enemy = Arrivals.tryToEnter(world, world.setup.kind(kind), cell(col, row), Enemy.Origin.RULE, 0);
        return enemy == null ? null : enemy(enemy.index);
    }

    @Override
    public boolean placeItem(String kind, int col, int row) {
        act("placeItem");
        text("kind", kind);
        if (world.grid().isBedrock(cell(col, row))
                || itemAt(col, row) != null
                || world.items.placed.size() >= Limits.PER_ROUND) {
            return false;
        }
        List<Item> placed = new ArrayList<>(world.items.placed);
        placed.add(Items.item(HostRules.PLACED_PREFIX + ++world.serial, kind, Cell.of(col, row)));
        world.items = world.items.withPlaced(placed);
        return true;
    }

    @Override
    public boolean removeItem(int col, int row) {
        act("removeItem");
        Item item = world.items.at(cell(col, row));
        if (item != null) {
            Pickups.remove(world, item, cell(col, row));
        }
        return item != null;
    }

    @Override
    public boolean placeObject(String kind, int col, int row) {
        act("placeObject");
        known(kind, "a kind of object", world.setup.objectKindNames);
        return !world.grid().isBedrock(cell(col, row))
                && world.objects.size() < Limits.PER_ROUND
                && !isOnWalkIn(col, row)
                && ObjectMoves.tryToPlace(world, kind, cell(col, row));
    }

    @Override
    public boolean removeObject(int col, int row) {
        act("removeObject");
        ObjectBody object = world.objects.in(cell(col, row));
        if (object == null || object.phase == ObjectPhase.FALLING) {
            return false;
        }
        world.objects.remove(object);
        return true;
    }

    @Override
    public void open(int col, int row) {
        act("open");
        Openings.open(world, List.of(world.grid().at(cell(col, row))));
    }

    @Override
    public boolean fill(int col, int row) {
        act("fill");
        return Openings.fill(world, cell(col, row));
    }

    @Override
    public void scalePlayerSpeed(double factor) {
        act("scalePlayerSpeed");
        rule().setPlayerSpeed(world, concerned, inRange("factor", factor, 0.01, 10));
    }

    @Override
    public void scaleSpeed(RuleEnemy enemy, double factor) {
        act("scaleSpeed");
        rule().setSpeed(world, bodyOf(enemy), inRange("factor", factor, 0.01, 10));
    }

    @Override
    public void equip(@Nullable String weapon) {
        act("equip");
        if (weapon != null) {
            known(weapon, "a weapon that this rule declared", rule().weapons.keySet());
        }
        host.equip(world, concerned, weapon == null ? "" : rule().id + "." + weapon);
    }

    /** The walk-in digs through whatever is in its way. */
    private boolean isOnWalkIn(int col, int row) {
        List<Cell> corners = world.level.layout.walkIn;
        for (int i = 1; world.status == DigStatus.INTRO && i < corners.size(); i++) {
            Cell from = corners.get(i - 1);
            Cell to = corners.get(i);
            if ((col - from.x()) * (col - to.x()) <= 0 && (row - from.y()) * (row - to.y()) <= 0) {
                return true;
            }
        }
        return false;
    }
}
