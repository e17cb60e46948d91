package dev.subsoil.dig.internal.feature.host;

import static dev.subsoil.dig.internal.feature.host.Arguments.inRange;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.basics.Displacement;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.ObjectMoves;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.state.DigStatus;

/** The part of {@link RuleGame} that moves players, enemies and objects. */
abstract class HostMoves extends HostStores {
    final HostRules host;

    HostMoves(Session session, Player concerned, HostRules host) {
        super(session, concerned);
        this.host = host;
    }

    @Override
    public boolean putPlayer(int col, int row) {
        act("putPlayer");
        return Displacement.put(world, concerned, cell(col, row));
    }

    @Override
    public boolean put(RuleEnemy enemy, int col, int row) {
        act("put");
        return Displacement.put(world, bodyOf(enemy), cell(col, row));
    }

    @Override
    public boolean shovePlayer(Direction way, double cells) {
        act("shovePlayer");
        return Displacement.shove(world, concerned, Arguments.way(way), distance(cells));
    }

    @Override
    public boolean shove(RuleEnemy enemy, Direction way, double cells) {
        act("shove");
        return Displacement.shove(world, bodyOf(enemy), Arguments.way(way), distance(cells));
    }

    @Override
    public boolean hold(RuleEnemy enemy, int steps) {
        act("hold");
        inRange("steps", steps, 0, Units.LONGEST_COUNT);
        boolean exposed = Holds.isExposed(world, bodyOf(enemy));
        if (exposed) {
            bodyOf(enemy).heldFor = steps;
        }
        return exposed;
    }

    @Override
    public boolean restartAt(int col, int row) {
        act("restartAt");
        boolean soft = !world.grid().isBedrock(cell(col, row));
        if (soft) {
            host.setRestart(world, concerned, cell(col, row));
        }
        return soft;
    }

    @Override
    public boolean slideObject(int col, int row, Direction way, double speed) {
        act("slideObject");
        int cell = cell(col, row);
        int pace = Units.speed(inRange("speed", speed, 0.001, Limits.CELLS_PER_SECOND));
        if (!Arguments.way(way).isHorizontal()) {
            throw new IllegalArgumentException("way: " + way + " is no way to slide; it must be LEFT or RIGHT");
        }
        return world.status != DigStatus.INTRO && ObjectMoves.shove(world, cell, way, pace);
    }

    private static int distance(double cells) {
        return Units.distance(inRange("cells", cells, 0, Limits.SIDE));
    }
}
