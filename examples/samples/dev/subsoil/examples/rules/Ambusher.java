package dev.subsoil.examples.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleSetup;

/** Steers one kind of enemy to where the player is going, not to where the player is, and so cuts them off. */
public final class Ambusher implements DigRule {
    @Override
    public String id() {
        return "ambusher";
    }

    @Override
    public void install(RuleSetup rule) {
        String kind = rule.settings().enemyKind("kind", "ambusher");
        int lead = rule.settings().whole("lead", 4, 1, 20);

        rule.steer(kind, (game, enemy) -> {
            RuleBody player = game.player();
            Direction heading = player.direction();
            int col = player.col();
            int row = player.row();
            boolean near = Math.abs(enemy.col() - col) + Math.abs(enemy.row() - row) <= 2;
            for (int cells = 0; !near && cells < lead && game.isJoined(col, row, heading); cells++) {
                col += heading.dx();
                row += heading.dy();
            }
            Direction way = game.wayTo(enemy, col, row);
            // Once it is there, or if no tunnel leads there, it goes for the player.
            return way != null ? way : game.wayTo(enemy, player.col(), player.row());
        });
    }
}
