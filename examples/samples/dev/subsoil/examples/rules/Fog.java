package dev.subsoil.examples.rules;

import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.function.Consumer;

/**
 * Keeps what the players can see in the cell variable {@code light}: 2 for a cell in sight, 1 for one that has been, and 0
 * for the unknown. A lamp shines along open ground, and a little way into the earth.
 */
public final class Fog implements DigRule {
    private static final int REMEMBERED = 1;
    private static final int IN_SIGHT = 2;

    @Override
    public String id() {
        return "fog";
    }

    @Override
    public void install(RuleSetup rule) {
        int radius = rule.settings().whole("radius", 5, 1, 32);
        int depth = rule.settings().whole("depth", 1, 0, 32);
        CellVariable light = rule.cellVariable("light", Scope.ROUND);
        // Where each lamp last shone, so that only those cells need be dimmed.
        Variable lampCol = rule.seatVariable("col", Scope.ROUND);
        Variable lampRow = rule.seatVariable("row", Scope.ROUND);

        Consumer<RuleGame> look = all -> {
            for (int seat = 0; seat < all.seatCount(); seat++) {
                RuleGame game = all.ofSeat(seat);
                dim(game, light, (int) game.get(lampCol), (int) game.get(lampRow), radius);
            }
            for (int seat = 0; seat < all.seatCount(); seat++) {
                RuleGame game = all.ofSeat(seat);
                if (game.isInField()) {
                    game.set(lampCol, game.player().col());
                    game.set(lampRow, game.player().row());
                    shine(game, light, radius, depth);
                }
            }
        };
        rule.onLifeStart(look);
        rule.afterMoves(look);
    }

    private static void dim(RuleGame game, CellVariable light, int col, int row, int radius) {
        for (int y = row - radius; y <= row + radius; y++) {
            for (int x = col - radius; x <= col + radius; x++) {
                if (game.get(light, x, y) == IN_SIGHT) {
                    game.set(light, x, y, REMEMBERED);
                }
            }
        }
    }

    private static void shine(RuleGame game, CellVariable light, int radius, int depth) {
        int col = game.player().col();
        int row = game.player().row();
        for (int y = Math.max(0, row - radius); y <= Math.min(row + radius, game.rows() - 1); y++) {
            for (int x = Math.max(0, col - radius); x <= Math.min(col + radius, game.cols() - 1); x++) {
                int dx = x - col;
                int dy = y - row;
                if (dx * dx + dy * dy <= radius * (radius + 1) && solidCellsBetween(game, col, row, dx, dy) <= depth) {
                    game.set(light, x, y, IN_SIGHT);
                }
            }
        }
    }

    private static int solidCellsBetween(RuleGame game, int col, int row, int dx, int dy) {
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        int solid = 0;
        for (int step = 1; step < length; step++) {
            Terrain terrain = game.terrain(
                    col + (int) Math.rint((double) dx * step / length),
                    row + (int) Math.rint((double) dy * step / length));
            solid += terrain == Terrain.EARTH || terrain == Terrain.BEDROCK ? 1 : 0;
        }
        return solid;
    }
}
