package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whose hook is running in a world, and the views that hooks are handed. It is no part of the state. */
final class Session {
    /** The cell that a player would dig into or push in, and the way that they are going. */
    static final class Move {
        int col;
        int row;
        Direction way = Direction.RIGHT;
    }

    final World world;
    final BodyFlight flight;
    private final Move move = new Move();
    private final HostRules host;
    private final HostGame[] bySeat;
    private final List<BodyHandle.OfEnemy> enemies = new ArrayList<>();
    private @Nullable InstalledRule running;
    private @Nullable RuleException failure;
    private boolean interrupted;

    /** Whether the running hook is a question. */
    boolean asking;

    /** The events that rules have heard in this step. */
    int heard;

    Session(World world, HostRules host) {
        this.world = world;
        this.host = host;
        flight = new BodyFlight(this);
        bySeat = new HostGame[world.players.length];
        for (Player player : world.players) {
            bySeat[player.seat] = new HostGame(this, player, host);
        }
    }

    /** A hook that concerns nobody gets the first player in the field, so that a rule for one player has one. */
    RuleGame enter(InstalledRule rule, boolean question, @Nullable Player concerned) {
        if (!interrupted) {
            sweep();
        }
        running = rule;
        asking = question;
        return bySeat[concerned == null ? firstInField() : concerned.seat];
    }

    /** Lets questions be asked in the middle of the running hook, and returns its rule. */
    InstalledRule interrupt() {
        interrupted = true;
        return rule();
    }

    void resume(InstalledRule rule) {
        interrupted = false;
        running = rule;
        asking = false;
    }

    Move move(Player player, int cell) {
        move.col = world.grid().col(cell);
        move.row = world.grid().row(cell);
        move.way = player.direction;
        return move;
    }

    /** Drops the bodies that hooks have removed. */
    void sweep() {
        host.sweep(world);
    }

    RuleGame ofSeat(int seat) {
        return bySeat[requireSeat(world, seat)];
    }

    static int requireSeat(World world, int seat) {
        if (seat < 0 || seat >= world.players.length) {
            throw new IllegalArgumentException(
                    "seat: " + seat + " is out of range; it must be 0 to " + (world.players.length - 1));
        }
        return seat;
    }

    RuleEnemy enemy(int index) {
        while (enemies.size() <= index) {
            enemies.add(new BodyHandle.OfEnemy(world, enemies.size()));
        }
        return enemies.get(index);
    }

    InstalledRule rule() {
        if (running == null) {
            throw new IllegalStateException("the game can be used only while a hook runs, so do not keep it");
        }
        return running;
    }

    /** Only the first failure of a step is reported. */
    void noteFailure(InstalledRule rule, RuntimeException cause) {
        if (failure == null) {
            failure = new RuleException(rule.id, "failed in step " + world.step + ": " + describe(cause), cause);
        }
    }

    @Nullable
    RuleException endStep() {
        sweep();
        RuleException first = failure;
        failure = null;
        running = null;
        heard = 0;
        return first;
    }

    static String describe(RuntimeException cause) {
        boolean refusal = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        return refusal && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }

    private int firstInField() {
        for (Player player : world.players) {
            if (!player.away) {
                return player.seat;
            }
        }
        return 0;
    }
}
