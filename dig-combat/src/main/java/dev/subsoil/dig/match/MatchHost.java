package dev.subsoil.dig.match;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The peer that plays seat 0, relays the others' inputs, and decides which are final. It admits whoever's packets it is
 * given, while there is room, and play begins when every seat is ready.
 *
 * @param <P> your name for a guest's connection or address, with {@code equals}
 */
public final class MatchHost<P> extends Match {
    /** The least notice, in steps, that a guest gets of the step from which it plays. */
    private static final int ENTRY_MARGIN = 2;

    private final BiConsumer<? super P, byte[]> sender;
    private final Roster<P> roster;
    private final LogWriter log;
    private final List<RemoteSeat> remoteSeats = new ArrayList<>();
    private final Report report = new Report();
    private final Update update = new Update();
    private boolean started;
    private int lastStep = Replay.MAX_STEPS;
    private double secondsClosing;

    private MatchHost(DigCombat game, MatchOptions options, BiConsumer<? super P, byte[]> sender) {
        super(options);
        this.sender = Objects.requireNonNull(sender, "sender");
        begin(game);
        roster = new Roster<>(game.seatCount(), options);
        log = new LogWriter(games());
        for (int seat = 1; seat < game.seatCount(); seat++) {
            remoteSeats.add(new RemoteSeat(games().lanes[seat], game.isSeated(seat)));
        }
        presences[0] = Presence.PLAYING;
    }

    /**
     * Opens a match on a game, which has a seat for each of its config's {@code players} and becomes {@link #game}.
     *
     * @param sender carries a packet to a guest, or loses it. It is called from {@link #tick}, and may keep the array
     */
    public static <P> MatchHost<P> open(DigCombat game, MatchOptions options, BiConsumer<? super P, byte[]> sender) {
        return new MatchHost<>(game, options, sender);
    }

    /** Takes in a guest's packet. One that is damaged, repeated or late changes nothing. */
    public void receive(P from, byte[] packet) {
        Peer<P> peer = roster.find(Objects.requireNonNull(from, "from"));
        int kind = isOver() ? Envelope.DAMAGED : envelope.open(packet);
        if (kind == Envelope.FAREWELL && peer != null) {
            hearFarewell(peer);
        } else if (peer != null && peer.refusal != null) {
            peer.justHeard = true;
        } else if (kind == Envelope.FOREIGN && peer == null) {
            turnAway(
                    roster.add(from),
                    "the guest speaks protocol " + envelope.protocol + ", and the host " + Envelope.PROTOCOL);
        } else if (kind == Envelope.REPORT
                && report.read(envelope, games().codec)
                && report.logLength <= log.bytes.length) {
            hearReport(peer != null ? peer : admit(from), peer == null);
        }
    }

    /** Tells the match that a guest's connection has closed, so that nobody waits for it. */
    public void disconnected(P guest) {
        Peer<P> peer = roster.find(guest);
        if (peer != null) {
            dismiss(peer);
            peer.refusal = null;
        }
    }

    /** Returns whether the host still has anything to say to a guest whose packets it was given. */
    public boolean knows(P guest) {
        Peer<P> peer = roster.find(guest);
        return !isOver() && peer != null && (!peer.gone || peer.refusal != null);
    }

    /** Begins play without the players who are missing. They can join later. */
    public void start() {
        if (!started && status == MatchStatus.WAITING) {
            started = true;
            controls.clear();
            for (int seat = 1; seat <= remoteSeats.size(); seat++) {
                remote(seat).setInGame(presences[seat].isAwaited(), 0);
            }
        }
    }

    /**
     * Ends the match for all once so many steps are confirmed, or at once if they are.
     *
     * @throws IllegalArgumentException if {@code step} is negative
     */
    public void endAt(int step) {
        if (step < 0) {
            throw new IllegalArgumentException("step: " + step + " is too small; it must be 0 or more");
        }
        lastStep = Math.min(step, Replay.MAX_STEPS);
        if (confirmedStep() >= lastStep) {
            leave();
        }
    }

    @Override
    public void leave() {
        if (!end().isPresent()) {
            log.end();
            stop(MatchStatus.CLOSING, MatchEnd.Kind.FINISHED, "the match ended after " + confirmedStep() + " steps");
        }
    }

    @Override
    public void markAssisted() {
        if (!assisted && !end().isPresent()) {
            log.markAssisted();
        }
        assisted = true;
    }

    @Override
    public OptionalInt seat() {
        return OptionalInt.of(0);
    }

    @Override
    public double roundTripSeconds() {
        int slowest = 0;
        for (int seat = 1; seat <= remoteSeats.size(); seat++) {
            Peer<P> peer = roster.holderOf(seat);
            slowest = Math.max(slowest, peer == null ? 0 : peer.roundTripMillis);
        }
        return slowest / 1000.0;
    }

    @Override
    void advance(double frame) {
        boolean allReady = true;
        boolean allTold = true;
        for (int i = roster.peers.size() - 1; i >= 0; i--) {
            Peer<P> peer = roster.peers.get(i);
            watch(peer, frame);
            allTold &= peer.gone || peer.logLength == log.bytes.length || peer.silence > options.dropSeconds;
        }
        for (int seat = 1; seat <= remoteSeats.size(); seat++) {
            allReady &= presences[seat] == Presence.PLAYING;
        }
        if (status == MatchStatus.CLOSING) {
            secondsClosing += frame;
            status = allTold || secondsClosing > options.lostSeconds ? MatchStatus.OVER : status;
        } else if (started) {
            play(frame);
        } else if (allReady) {
            start();
        }
    }

    @Override
    void onConfirmed(int step) {
        log.add(step);
    }

    @Override
    void send() {
        for (int i = 0; i < roster.peers.size(); i++) {
            Peer<P> peer = roster.peers.get(i);
            if (!peer.gone) {
                for (int due = peer.packetsDue(log.bytes.length); due > 0; due--) {
                    sender.accept(peer.address, peer.charge(updateFor(peer)));
                }
            } else if (peer.refusal != null && peer.justHeard) {
                peer.justHeard = false;
                sender.accept(peer.address, envelope.farewell(MatchEnd.Kind.REFUSED, clock(), peer.refusal));
            }
        }
    }

    private void play(double frame) {
        banked += frame * DigCombat.STEPS_PER_SECOND;
        Lane own = games().lanes[0];
        int target = spendTime(own, confirmedStep(), lastStep);
        int finalSteps = Math.min(own.end(), lastStep);
        for (int seat = 1; seat <= remoteSeats.size(); seat++) {
            if (!presences[seat].isAwaited()) {
                remote(seat).lane.idleUntil(target);
            }
            finalSteps = Math.min(finalSteps, remote(seat).lane.end());
        }
        games().play(target, finalSteps);
        if (confirmedStep() >= lastStep || log.isNearlyFull()) {
            leave();
        } else if (status == MatchStatus.STALLED) {
            blame(finalSteps, frame);
        }
    }

    /** A player who is heard but sends no inputs holds the game up as much as a silent one. */
    private void blame(int missingStep, double frame) {
        for (int seat = 1; seat <= remoteSeats.size(); seat++) {
            if (presences[seat].isAwaited() && remote(seat).lane.end() == missingStep) {
                remote(seat).holdUp += frame;
                if (remote(seat).holdUp > options.dropSeconds) {
                    place(seat, Presence.JOINING, 0);
                }
            }
        }
    }

    private void watch(Peer<P> peer, double frame) {
        if (peer.gone) {
            peer.silence += frame;
            if (peer.silence > options.dropSeconds) {
                roster.peers.remove(peer);
            }
            return;
        }
        peer.pass(frame, clock(), log.bytes.length);
        if (Math.max(peer.silence, peer.stuck) > Math.max(options.lostSeconds, options.dropSeconds)) {
            dismiss(peer);
        } else if (peer.seat == MatchOptions.SPECTATOR) {
            return;
        } else if (peer.silence > options.dropSeconds) {
            place(peer.seat, Presence.EMPTY, 0);
        } else if (presences[peer.seat].isAwaited()) {
            setPresence(peer.seat, peer.silence > QUIET_SECONDS ? Presence.QUIET : Presence.PLAYING);
        }
    }

    private @Nullable Peer<P> admit(P address) {
        int seat = roster.seatFor(report.wish);
        if (status == MatchStatus.CLOSING) {
            turnAway(roster.add(address), "the match has ended");
        } else if (seat == Roster.NO_ROOM) {
            turnAway(roster.add(address), roster.whyNoRoomFor(report.wish));
        } else if (seat != Roster.NOT_YET) {
            Peer<P> silent = seat == MatchOptions.SPECTATOR ? null : roster.holderOf(seat);
            if (silent != null) {
                dismiss(silent);
            }
            Peer<P> peer = roster.add(address);
            peer.seat = seat;
            return peer;
        }
        return null;
    }

    private void hearReport(@Nullable Peer<P> peer, boolean first) {
        if (peer == null || peer.gone || !(first || peer.isNews(report.clock))) {
            return;
        }
        peer.hear(report);
        if (peer.seat == MatchOptions.SPECTATOR || status == MatchStatus.CLOSING) {
            return;
        } else if (report.assisted) {
            markAssisted();
        }
        if (presences[peer.seat].isAwaited()) {
            remote(peer.seat).take(report, started ? confirmedStep() + Rollback.REACH : 0);
        } else if (report.ready && report.wish == peer.seat) {
            int oneWay = report.roundTripMillis * DigCombat.STEPS_PER_SECOND / 2000;
            place(peer.seat, Presence.PLAYING, step() + oneWay + ENTRY_MARGIN);
        } else {
            setPresence(peer.seat, Presence.JOINING);
        }
    }

    private void hearFarewell(Peer<P> peer) {
        int clock = envelope.in.getShort();
        String reason = Envelope.printable(envelope.in.getText());
        if (!envelope.wasWhole() || peer.gone || millisBetween(peer.clock, clock) < 0) {
            return;
        }
        int seat = peer.seat == MatchOptions.SPECTATOR ? DigEvent.NO_SEAT : peer.seat;
        String who = seat == DigEvent.NO_SEAT ? "a spectator" : "player " + (seat + 1);
        if (envelope.flags == MatchEnd.Kind.DIFFERED.ordinal()) {
            notice(MatchNotice.Kind.DIFFERED, seat, who + " reports that " + reason);
        } else if (envelope.flags == MatchEnd.Kind.REFUSED.ordinal()) {
            notice(MatchNotice.Kind.TURNED_AWAY, seat, "a guest cannot play: " + reason);
        }
        dismiss(peer);
    }

    private void turnAway(Peer<P> peer, String reason) {
        peer.gone = true;
        peer.refusal = reason;
        peer.justHeard = true;
        notice(MatchNotice.Kind.TURNED_AWAY, DigEvent.NO_SEAT, "a guest was turned away: " + reason);
    }

    private void dismiss(Peer<P> peer) {
        if (!peer.gone && peer.seat != MatchOptions.SPECTATOR) {
            place(peer.seat, Presence.EMPTY, 0);
        }
        peer.gone = true;
        peer.silence = 0;
    }

    /** Changes who is in a seat, and drops it into or out of a running game to match, from a step on. */
    private void place(int seat, Presence presence, int step) {
        if (status != MatchStatus.CLOSING) {
            setPresence(seat, presence);
            if (started) {
                remote(seat).setInGame(presence.isAwaited(), step);
            }
        }
    }

    private byte[] updateFor(Peer<P> peer) {
        update.clock = clock();
        update.echo = peer.clock + millisBetween(peer.heardAt, clock());
        update.seat = peer.seat;
        update.started = started;
        update.now = step() + alpha();
        update.confirmedSteps = confirmedStep();
        update.wantedStep =
                peer.seat == MatchOptions.SPECTATOR ? 0 : remote(peer.seat).lane.end();
        System.arraycopy(presences, 0, update.presences, 0, presences.length);
        update.pieceOffset = peer.nextPiece(log.bytes.length);
        update.pieceLength = Math.min(Update.LONGEST_PIECE, log.bytes.length - update.pieceOffset);
        return update.write(envelope, log.bytes, games());
    }

    private RemoteSeat remote(int seat) {
        return remoteSeats.get(seat - 1);
    }
}
