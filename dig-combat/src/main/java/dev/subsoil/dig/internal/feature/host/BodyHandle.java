package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.state.EnemyPhase;

/** Shows a rule a player, or whichever enemy is at one index. */
class BodyHandle implements RuleBody {
    final World world;
    /** The seat, or the place in the list of enemies. */
    final int index;

    BodyHandle(World world, int index) {
        this.world = world;
        this.index = index;
    }

    Body body() {
        return world.players[index];
    }

    @Override
    public double x() {
        return body().cellsX();
    }

    @Override
    public double y() {
        return body().cellsY();
    }

    @Override
    public int col() {
        return world.grid().col(world.cellOf(body()));
    }

    @Override
    public int row() {
        return body().row();
    }

    @Override
    public Direction direction() {
        return body().direction;
    }

    static final class OfEnemy extends BodyHandle implements RuleEnemy {
        OfEnemy(World world, int index) {
            super(world, index);
        }

        @Override
        Enemy body() {
            return world.enemies.get(index);
        }

        @Override
        public String id() {
            return body().id;
        }

        @Override
        public String kind() {
            return body().kind.name;
        }

        @Override
        public EnemyPhase phase() {
            return body().phase;
        }

        @Override
        public boolean inPlay() {
            return body().inPlay();
        }

        @Override
        public int hitPoints() {
            return inPlay() ? world.hooks.hitPointsOf(world, body()) : 0;
        }
    }
}
