package dev.subsoil.examples.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DigStatus;
import java.util.function.Consumer;

/** The command {@code bomb} drops one. It blasts a cross through earth and bedrock, and kills whoever is in it. */
public final class Bomb implements DigRule {
    private static final String ITEM = "bomb";

    @Override
    public String id() {
        return "bomb";
    }

    @Override
    public void install(RuleSetup rule) {
        int fuseSteps = rule.settings().steps("fuse", 2);
        int reach = rule.settings().whole("reach", 2, 0, 10);
        int supply = rule.settings().whole("supply", 3, 1, 99);
        int points = rule.settings().whole("points", 500, 0, 1_000_000);
        Variable left = rule.seatVariable("left", Scope.ROUND, supply);
        Variable fuse = rule.seatVariable("fuse", Scope.ROUND);
        Variable col = rule.seatVariable("col", Scope.ROUND);
        Variable row = rule.seatVariable("row", Scope.ROUND);

        rule.onCommand("bomb", (game, unused) -> {
            boolean may =
                    game.status() == DigStatus.PLAYING && game.isInField() && game.get(left) > 0 && game.get(fuse) == 0;
            if (may && game.placeItem(ITEM, game.player().col(), game.player().row())) {
                game.add(left, -1);
                game.set(fuse, fuseSteps);
                game.set(col, game.player().col());
                game.set(row, game.player().row());
            }
        });
        rule.beforeTake((game, item) -> item.kind().equals(ITEM) ? Decision.PREVENT : Decision.ALLOW);
        Consumer<RuleGame> burnFuse = game -> {
            if (game.get(fuse) > 0 && game.add(fuse, -1) == 0) {
                int x = (int) game.get(col);
                int y = (int) game.get(row);
                game.removeItem(x, y);
                blast(game, x, y, points);
                for (Direction way : Direction.values()) {
                    for (int cells = 1; cells <= reach; cells++) {
                        blast(game, x + way.dx() * cells, y + way.dy() * cells, points);
                    }
                }
            }
        };
        rule.afterMoves(game -> {
            for (int seat = 0; seat < game.seatCount(); seat++) {
                burnFuse.accept(game.ofSeat(seat)); // So a kill pays whoever dropped the bomb.
            }
        });
    }

    private static void blast(RuleGame game, int col, int row, int points) {
        if (col < 0 || col >= game.cols() || row < 0 || row >= game.rows()) {
            return;
        }
        game.open(col, row);
        game.emit("blast", 0, col, row);
        for (int i = 0; i < game.enemyCount(); i++) {
            if (game.enemy(i).col() == col && game.enemy(i).row() == row) {
                game.kill(game.enemy(i), points);
            }
        }
        for (int seat = 0; seat < game.seatCount(); seat++) {
            RuleBody player = game.ofSeat(seat).player();
            if (player.col() == col && player.row() == row) {
                game.ofSeat(seat).takeLife();
            }
        }
    }
}
