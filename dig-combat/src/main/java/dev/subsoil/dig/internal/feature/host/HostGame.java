package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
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
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The half of {@link RuleGame} that acts. Each act checks all that it is given before it changes anything. */
final class HostGame extends HostView {
    private static final int LONGEST_TEXT = 64;

    private final HostRules host;

    HostGame(Session session, Player concerned, HostRules host) {
        super(session, concerned);
        this.host = host;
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
        inRange("x", x, -Limits.SIDE, 2 * Limits.SIDE);
        inRange("y", y, -Limits.SIDE, 2 * Limits.SIDE);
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
    public void winRound() {
        act("winRound");
        world.setAchieved(ClearCondition.RULE, true);
    }

    @Override
    public boolean kill(RuleEnemy enemy, long points) {
        act("kill");
        Enemy body = bodyOf(enemy);
        DigEvent.Seated kill = new DigEvent.Kill(
                world.step, body.id, points(points), body.cellsX(), body.cellsY(), concerned.namedSeat);
        boolean alive = body.inPlay();
        if (alive) {
            Kills.kill(world, body, kill, EnemyPhase.KILLED, Enemy.LINGER_STEPS, false);
        }
        return alive;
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

    private void act(String name) {
        rule();
        if (session.asking) {
            throw new IllegalStateException(
                    name
                            + " cannot be called while the game asks a question; set a variable there, and act in afterMoves or onEvent");
        }
    }

    private static long points(long points) {
        return (long) inRange("points", (double) points, 0, (double) Limits.POINTS);
    }

    private static double inRange(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(name + ": " + Words.number(value) + " is out of range; it must be "
                    + Words.number(min) + " to " + Words.number(max));
        }
        return value;
    }

    private static String text(String name, String value) {
        if (value.isEmpty() || value.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException(
                    name + ": " + Words.quote(value) + " must have 1 to " + LONGEST_TEXT + " characters");
        }
        return value;
    }

    private static void known(String name, String what, Collection<String> choices) {
        if (!choices.contains(name)) {
            throw new IllegalArgumentException(Words.unknown(name, what, choices));
        }
    }
}
