package dev.subsoil.dig.internal.feature.versus;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Lives;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import java.util.OptionalInt;

/** Lets the seats kill each other for points, and names the one that is left. */
public final class Versus implements Feature {
    private final boolean used;
    private final long killScore;
    /** The seat whose weapon has hit a player in this step, plus one. No step leaves it set, so it is not saved. */
    private final PlayerSlot hitBy;

    public Versus(Setup setup) {
        used = setup.weaponsHitPlayers;
        killScore = setup.config.versusScore();
        hitBy = setup.slots.ofPlayer(Slots.Span.LIFE);
    }

    public void noteHit(World world, Player victim, Player by) {
        if (!hitBy.isSet(world, victim)) {
            hitBy.set(world, victim, by.seat + 1);
        }
    }

    /** Nobody dies until every weapon has acted, so two who hit each other both fall. */
    public void resolveHits(World world) {
        for (int i = 0; used && i < world.turns.length; i++) {
            Player victim = world.turns[i];
            int by = hitBy.get(world, victim) - 1;
            hitBy.set(world, victim, 0);
            if (by >= 0 && Lives.threaten(world, victim, DeathCause.PLAYER)) {
                payKill(world, victim, world.players[by]);
            }
        }
    }

    public void payKill(World world, Player victim, Player by) {
        if (used && by != victim) {
            world.emitWithPopup(
                    new DigEvent.Knockout(
                            world.step, victim.seat, killScore, victim.cellsX(), victim.cellsY(), by.namedSeat),
                    victim);
        }
    }

    /** Returns the last seat with a life, once the game is over. There is none if the last fell together. */
    public OptionalInt winner(World world) {
        for (int seat = 0; used && world.status == DigStatus.GAME_OVER && seat < world.players.length; seat++) {
            if (world.players[seat].canPlay()) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public void show(World world, DigState.Builder state) {
        winner(world).ifPresent(state::winner);
    }
}
