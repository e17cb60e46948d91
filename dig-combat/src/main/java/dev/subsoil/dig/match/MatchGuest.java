package dev.subsoil.dig.match;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A peer that plays a seat of another machine's match, or watches it. It can join at any time, and one that was dropped
 * for silence catches up and comes back by itself.
 */
public final class MatchGuest extends Match {
    /** A guest that is further than this behind the host's confirmed game is catching up. */
    private static final int MOST_LAG = 60;

    /** The old steps that one frame plays, which is a few milliseconds' worth. */
    private static final int CATCH_UP_STEPS = 2048;

    /** How far a spectator keeps behind the steps that it has, so that a late packet does not stop the picture. */
    private static final int SPECTATOR_LAG = 6;

    /** Nobody answers a farewell, so it is sent several times. */
    private static final int FAREWELLS = 3;

    /** A game's first frames are slow, as its pictures are made, and nobody should have to wait for those. */
    private static final int WARM_UP_FRAMES = 3;

    private final Function<DigSnapshot, DigCombat> opening;
    private final Consumer<byte[]> sender;
    private final LogReader log = new LogReader();
    private final Pace pace = new Pace();
    private final Report report = new Report();
    private Update newest = new Update();
    private Update incoming = new Update();
    private boolean answered;
    private boolean justHeard;
    private double silence;
    private boolean opened;
    private int warmFrames;
    private int agreedSteps;
    private int differingStep;

    private MatchGuest(Function<DigSnapshot, DigCombat> opening, MatchOptions options, Consumer<byte[]> sender) {
        super(options);
        this.opening = opening;
        this.sender = Objects.requireNonNull(sender, "sender");
    }

    /**
     * Joins whatever game the host has opened, which it sends as text. The match is {@linkplain MatchEnd.Kind#REFUSED
     * refused} if that needs a rule that is not among these, or another version of one.
     *
     * @param sender carries a packet to the host, or loses it. It may keep the array
     */
    public static MatchGuest join(List<? extends DigRule> rules, MatchOptions options, Consumer<byte[]> sender) {
        List<DigRule> own = List.copyOf(rules);
        return new MatchGuest(hosts -> Opening.madeWith(own, hosts), options, sender);
    }

    /**
     * Joins with a game of your own, which becomes {@link #game}. The match is {@linkplain MatchEnd.Kind#REFUSED refused},
     * with what differs, unless the host opened it with the same edition, config, seed and rules.
     *
     * @param sender carries a packet to the host, or loses it. It may keep the array
     */
    public static MatchGuest join(DigCombat game, MatchOptions options, Consumer<byte[]> sender) {
        MatchGuest guest = new MatchGuest(hosts -> Opening.sameAs(game, hosts), options, sender);
        guest.begin(game);
        return guest;
    }

    /** Takes in a packet from the host. One that is damaged or repeated changes nothing. */
    public void receive(byte[] packet) {
        int kind = isOver() ? Envelope.DAMAGED : envelope.open(packet);
        if (kind == Envelope.UPDATE && incoming.read(envelope) && (!opened || incoming.readInputs(envelope, games()))) {
            log.take(incoming.pieceOffset, packet, incoming.pieceAt, incoming.pieceLength);
            if (isNews(incoming.clock)) {
                Update older = newest;
                newest = incoming;
                incoming = older;
                answered = true;
                justHeard = true;
            }
        } else if (kind == Envelope.FAREWELL) {
            int clock = envelope.in.getShort();
            String reason = Envelope.printable(envelope.in.getText());
            if (envelope.wasWhole() && isNews(clock)) {
                stop(MatchStatus.OVER, MatchEnd.Kind.REFUSED, reason);
            }
        } else if (kind == Envelope.FOREIGN && !answered) {
            stop(
                    MatchStatus.OVER,
                    MatchEnd.Kind.REFUSED,
                    "the host speaks protocol " + envelope.protocol + ", and the guest " + Envelope.PROTOCOL);
        }
    }

    /** Tells the match that the connection has closed. It ends, with every confirmed step that had arrived. */
    public void disconnected() {
        loseHost("the connection to the host has closed");
    }

    @Override
    public void leave() {
        if (!isOver()) {
            part(MatchEnd.Kind.LEFT, "you left the match after " + confirmedStep() + " steps");
        }
    }

    @Override
    public void markAssisted() {
        assisted |= options.wish != MatchOptions.SPECTATOR;
    }

    @Override
    public OptionalInt seat() {
        return answered && !isSpectator() ? OptionalInt.of(newest.seat) : OptionalInt.empty();
    }

    @Override
    public double roundTripSeconds() {
        return pace.roundTripMillis() / 1000.0;
    }

    @Override
    void advance(double frame) {
        boolean heard = justHeard;
        justHeard = false;
        silence = heard ? 0 : silence + frame;
        if (silence > options.lostSeconds) {
            String wait = Words.number(options.lostSeconds) + " s";
            loseHost(answered ? "the host has been silent for " + wait : "the host has not answered in " + wait);
            return;
        } else if (heard) {
            pace.timeRoundTrip(millisBetween(newest.echo, clock()));
            for (int seat = 0; seat < presences.length; seat++) {
                setPresence(seat, newest.presences[seat]);
            }
        }
        if (!opened && !open()) {
            controls.clear();
            return;
        }
        warmFrames = Math.min(warmFrames + 1, WARM_UP_FRAMES);
        log.readInto(games());
        if (newest.confirmedSteps - step() > MOST_LAG) {
            status = MatchStatus.CATCHING_UP;
            catchUp(CATCH_UP_STEPS);
        } else if (newest.started) {
            play(frame, heard);
        } else {
            controls.clear();
        }
        judgeLog();
    }

    @Override
    void onConfirmed(int step) {
        if (LogWriter.isChecked(step)) {
            compare(log.checksumAfter(step));
        }
    }

    @Override
    void send() {
        Lane own = ownLane();
        report.clock = clock();
        report.roundTripMillis = pace.roundTripMillis();
        report.wish = answered ? newest.seat : options.wish;
        report.ready = warmFrames == WARM_UP_FRAMES
                && !isSpectator()
                && !presences[newest.seat].isAwaited()
                && status != MatchStatus.CATCHING_UP
                && silence < QUIET_SECONDS;
        report.assisted = assisted;
        report.logLength = log.length();
        report.firstStep = Math.max(newest.wantedStep, log.steps());
        sender.accept(report.write(envelope, own == null ? null : games().codec, own));
    }

    private void play(double frame, boolean heard) {
        double steps = frame * DigCombat.STEPS_PER_SECOND;
        banked += steps + pace.stretch(steps);
        if (heard) {
            double wanted = isSpectator() ? newest.confirmedSteps - SPECTATOR_LAG : newest.now + pace.stepsInFlight();
            banked += pace.measure(wanted - step() - banked);
            improveGuesses();
        }
        Lane own = ownLane();
        if (own != null) {
            own.idleUntil(newest.wantedStep);
        } else {
            sitOut();
        }
        int limit = isSpectator() || log.hasEnded() ? log.steps() : confirmedStep() + Rollback.REACH / 2;
        games().play(Math.min(spendTime(own, log.steps(), limit), limit), log.steps());
    }

    private void improveGuesses() {
        Lane[] lanes = games().lanes;
        int first = newest.confirmedSteps;
        for (int seat = 0; seat < lanes.length; seat++) {
            int end = Math.min(first + newest.inputCounts[seat], confirmedStep() + Rollback.REACH);
            for (int step = Math.max(first, log.steps()); step < end && step <= lanes[seat].end(); step++) {
                lanes[seat].set(step, newest.inputs[seat][step - first]);
            }
        }
    }

    private void catchUp(int mostSteps) {
        sitOut();
        int before = confirmedStep();
        while (confirmedStep() < log.steps() && confirmedStep() - before < mostSteps && differingStep == 0) {
            games().skipTo(log.steps());
            log.readInto(games());
        }
        banked = 0;
    }

    /** The host takes no input from a seat that is out of the game. */
    private void sitOut() {
        controls.clear();
        if (!isSpectator() && newest.seat < games().lanes.length && !presences[newest.seat].isAwaited()) {
            games().lanes[newest.seat].forgetFrom(log.steps());
        }
    }

    /** Returns the lane that this guest fills, while it is in the game and near enough to the present. */
    private @Nullable Lane ownLane() {
        return opened
                        && newest.started
                        && newest.seat < games().lanes.length
                        && presences[newest.seat].isAwaited()
                        && newest.wantedStep < confirmedStep() + Rollback.REACH
                ? games().lanes[newest.seat]
                : null;
    }

    private boolean open() {
        Optional<String> save = log.readStart();
        try {
            if (save.isPresent()) {
                DigCombat game = opening.apply(DigJson.readSnapshot(save.get()));
                if (!hasGame()) {
                    begin(game);
                }
                controls.clear();
                opened = true;
            }
        } catch (SubsoilException unplayable) {
            part(MatchEnd.Kind.REFUSED, Envelope.printable(String.valueOf(unplayable.getMessage())));
        }
        return opened;
    }

    private void judgeLog() {
        assisted |= log.isAssisted();
        boolean finished = log.hasEnded() && confirmedStep() == log.steps();
        if (finished) {
            compare(log.lastChecksum());
        }
        if (differingStep > 0 || (finished && log.lastChecksum() != LogWriter.checksumOf(games()))) {
            part(
                    MatchEnd.Kind.DIFFERED,
                    "the guest's game first differs from the host's in steps "
                            + Math.min(agreedSteps + 1, differingStep) + " to " + differingStep);
        } else if (finished) {
            part(MatchEnd.Kind.FINISHED, "the match ended after " + confirmedStep() + " steps");
        } else if (log.isGarbled()) {
            part(MatchEnd.Kind.HOST_LOST, "the host sent a step that cannot be read, after step " + log.steps());
        }
    }

    private void compare(int hostsChecksum) {
        if (differingStep > 0) {
            return;
        } else if (hostsChecksum == LogWriter.checksumOf(games())) {
            agreedSteps = confirmedStep();
        } else {
            differingStep = confirmedStep();
        }
    }

    private void loseHost(String how) {
        if (!isOver() && (opened || open())) {
            log.readInto(games());
            games().play(log.steps(), log.steps());
            log.readInto(games());
            catchUp(Integer.MAX_VALUE);
            judgeLog();
        }
        if (!isOver()) {
            stop(MatchStatus.OVER, MatchEnd.Kind.HOST_LOST, how + (opened ? ", after step " + confirmedStep() : ""));
        }
    }

    private void part(MatchEnd.Kind kind, String message) {
        stop(MatchStatus.OVER, kind, message);
        for (int i = 0; i < FAREWELLS; i++) {
            sender.accept(envelope.farewell(kind, clock(), message));
        }
    }

    /** A host that has been silent may have a clock that has gone right round. */
    private boolean isNews(int clock) {
        return !answered || millisBetween(newest.clock, clock) >= 0 || (silence > QUIET_SECONDS && !justHeard);
    }

    private boolean isSpectator() {
        return newest.seat == MatchOptions.SPECTATOR;
    }
}
