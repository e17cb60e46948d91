package dev.subsoil.examples.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.OwnBody;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import java.util.List;

/**
 * Teleporters and checkpoints, which each round places with its own settings. The {@code portals} come in pairs, and carry
 * players and enemies either way. Touching one of the {@code beacons} makes it the place where everybody restarts.
 */
public final class Waystones implements DigRule {
    private static final double REACH = 0.3;

    @Override
    public String id() {
        return "waystones";
    }

    @Override
    public void install(RuleSetup rule) {
        List<Cell> portals = rule.settings().cells("portals");
        List<Cell> beacons = rule.settings().cells("beacons");
        if (portals.size() % 2 != 0) {
            rule.settings().refuse("portals", "the last of the " + portals.size() + " has no twin; list them in pairs");
        }

        // Whoever arrives is already touching the twin, so that touch is not new and does not send them back.
        BodyKind portal = rule.bodyKind("portal", Scope.ROUND, REACH, (game, hit) -> {
            int index = portals.indexOf(Cell.of(hit.body().col(), hit.body().row()));
            if (index >= 0 && hit.isNew()) {
                Cell twin = portals.get(index ^ 1);
                boolean sent = switch (hit.target()) {
                    case PLAYER -> game.putPlayer(twin.x(), twin.y());
                    case ENEMY -> game.put(hit.enemy(), twin.x(), twin.y());
                    default -> false;
                };
                if (sent) {
                    game.emit("warp", 0, twin.x(), twin.y());
                }
            }
        });
        BodyKind flame = rule.bodyKind("flame", Scope.ROUND, 0, (game, hit) -> {});
        BodyKind beacon = rule.bodyKind("beacon", Scope.ROUND, REACH, (game, hit) -> {
            if (hit.target() == Hit.Target.PLAYER && hit.isNew()) {
                light(game, hit.body(), flame);
            }
        });

        rule.onRoundStart(game -> {
            portals.forEach(at -> game.launch(portal, at.x(), at.y(), 0, 0));
            beacons.forEach(at -> game.launch(beacon, at.x(), at.y(), 0, 0));
        });
    }

    /** One flame burns at a time. */
    private static void light(RuleGame game, OwnBody beacon, BodyKind flame) {
        for (int i = 0; i < game.bodyCount(); i++) {
            OwnBody other = game.body(i);
            if (other.kind().equals("flame") && other.col() == beacon.col() && other.row() == beacon.row()) {
                return;
            } else if (other.kind().equals("flame")) {
                game.remove(other);
            }
        }
        game.launch(flame, beacon.x(), beacon.y(), 0, 0);
        game.emit("checkpoint");
        for (int seat = 0; seat < game.seatCount(); seat++) {
            game.ofSeat(seat).restartAt(beacon.col(), beacon.row());
        }
    }
}
