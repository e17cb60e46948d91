package dev.subsoil.dig.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.replay.Correction;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A computer on a simulated {@link Network}: its match, its timer, its player, its line to the host, and all it was told. */
final class Machine {
    final Match match;
    final List<DigEvent> finalEvents = new ArrayList<>();
    final List<DigEvent> shownEvents = new ArrayList<>();
    final List<MatchNotice> notices = new ArrayList<>();

    Supplier<DigInput> player;
    double framesPerSecond = 60;

    /** The seconds that its clock counts in a true one. */
    double clockRate = 1;

    /** While its timer is stopped, packets still pile up for it. */
    boolean frozen;

    // Its line to the host, each way.
    double latency;
    double jitter;
    double loss;
    boolean mute;
    boolean deaf;

    /** Replaces each packet on the line with any number. */
    UnaryOperator<List<byte[]>> meddler = packets -> packets;

    long bytesSent;
    long bytesReceived;
    int stalledFrames;
    int retractions;
    double lastFrame;

    Machine(Match match, Random random) {
        this.match = match;
        this.player = human(new Random(random.nextLong()));
    }

    /** Changes what it holds about six times a second. */
    private static Supplier<DigInput> human(Random random) {
        DigInput[] held = {DigInput.NONE};
        return () -> {
            if (random.nextInt(10) == 0) {
                held[0] = DigInput.of(Direction.values()[random.nextInt(4)], random.nextInt(3) == 0);
            }
            return held[0];
        };
    }

    void frame(double now) {
        match.tick((now - lastFrame) * clockRate, player.get());
        lastFrame = now;
        finalEvents.addAll(match.drain());
        notices.addAll(match.drainNotices());
        Correction<DigEvent> guessed = match.drainGuessed();
        for (DigEvent event : guessed.retracted()) {
            int shown = shownEvents.lastIndexOf(event);
            assertThat(shown).as("%s is retracted, so it was shown", event).isNotNegative();
            shownEvents.remove(shown);
            retractions++;
        }
        shownEvents.addAll(guessed.added());
        stalledFrames += match.status() == MatchStatus.STALLED ? 1 : 0;
    }

    MatchEnd end() {
        return match.end().orElseThrow();
    }

    int seat() {
        return match.seat().orElseThrow();
    }

    List<String> news() {
        return notices.stream().map(MatchNotice::message).toList();
    }
}
