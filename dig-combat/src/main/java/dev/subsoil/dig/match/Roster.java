package dev.subsoil.dig.match;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A host's guests, and who may have which seat. */
final class Roster<P> {
    /** No seat can be given yet, but the one that is asked for may soon be free. */
    static final int NOT_YET = -1;

    static final int NO_ROOM = -2;

    private static final int MOST_GONE = 32;

    /** Oldest first. Its users loop by index, since a frame makes no garbage. */
    final List<Peer<P>> peers = new ArrayList<>();

    private final int seats;
    private final MatchOptions options;

    Roster(int seats, MatchOptions options) {
        this.seats = seats;
        this.options = options;
    }

    @Nullable
    Peer<P> find(P address) {
        for (int i = 0; i < peers.size(); i++) {
            if (peers.get(i).address.equals(address)) {
                return peers.get(i);
            }
        }
        return null;
    }

    @Nullable
    Peer<P> holderOf(int seat) {
        for (int i = 0; i < peers.size(); i++) {
            if (peers.get(i).seat == seat && !peers.get(i).gone) {
                return peers.get(i);
            }
        }
        return null;
    }

    Peer<P> add(P address) {
        if (peers.stream().filter(peer -> peer.gone).count() >= MOST_GONE) {
            peers.stream().filter(peer -> peer.gone).findFirst().ifPresent(peers::remove);
        }
        Peer<P> peer = new Peer<>(address);
        peers.add(peer);
        return peer;
    }

    /** A free seat comes before one whose player has been dropped for silence, since they may yet come back. */
    int seatFor(int wish) {
        if (wish == MatchOptions.SPECTATOR) {
            long watching = peers.stream()
                    .filter(peer -> !peer.gone && peer.seat == wish)
                    .count();
            return watching < options.mostSpectators ? wish : NO_ROOM;
        }
        int best = NO_ROOM;
        for (int seat = 1; seat < seats; seat++) {
            if (wish == seat || wish == MatchOptions.ANY_SEAT) {
                Peer<P> holder = holderOf(seat);
                if (holder == null) {
                    return seat;
                } else if (best < 0 && holder.silence > options.dropSeconds) {
                    best = seat;
                } else if (best < 0 && holder.silence > Match.QUIET_SECONDS) {
                    best = NOT_YET;
                }
            }
        }
        return best;
    }

    String whyNoRoomFor(int wish) {
        if (wish == MatchOptions.SPECTATOR) {
            return "the match has all the spectators that it takes, which is " + options.mostSpectators;
        } else if (wish == MatchOptions.ANY_SEAT) {
            return "every seat of the match is taken; it has " + seats;
        }
        return wish < seats
                ? "seat " + wish + " is taken"
                : "there is no seat " + wish + "; the last is " + (seats - 1);
    }
}
