package dev.subsoil.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.replay.Correction;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What every game promises. A game's test implements this with its own configs and inputs. */
public interface SimulationConformance<I, E, S> {
    /** Makes a new game; the seed picks the config too. */
    Simulation<I, E, S> newGame(long seed);

    /** Makes inputs that are legal in {@code newGame(seed)} and take it somewhere interesting. */
    List<I> script(long seed);

    Simulation<I, E, S> open(S snapshot);

    String writeSnapshot(S snapshot);

    S readSnapshot(String json);

    String writeReplay(Replay<I, S> replay);

    Replay<I, S> readReplay(String json);

    @Property(tries = 40, seed = "1")
    default void theSameInputsGiveTheSameGame(@ForAll long seed) {
        var first = newGame(seed);
        var second = newGame(seed);
        List<I> script = script(seed);

        assertThat(play(second, script)).isEqualTo(play(first, script));
        assertThat(second.checksum()).isEqualTo(first.checksum());
        assertThat(writeSnapshot(second.snapshot())).isEqualTo(writeSnapshot(first.snapshot()));
    }

    @Property(tries = 60, seed = "2")
    default void aSnapshotRoundTripsThroughJsonAndHasTheSameFuture(@ForAll long seed) {
        List<I> script = script(seed);
        int cut = new Random(seed).nextInt(script.size() + 1);
        var game = newGame(seed);
        play(game, script.subList(0, cut));

        String json = writeSnapshot(game.snapshot());
        S read = readSnapshot(json);
        var opened = open(read);
        var restored = newGame(seed);
        restored.restore(read);

        assertThat(read).isEqualTo(game.snapshot());
        assertThat(writeSnapshot(opened.snapshot())).isEqualTo(json);
        List<I> rest = script.subList(cut, script.size());
        List<E> future = play(game, rest);
        for (var other : List.of(opened, restored)) {
            assertThat(play(other, rest)).isEqualTo(future);
            assertThat(other.checksum()).isEqualTo(game.checksum());
            assertThat(other.snapshot()).isEqualTo(game.snapshot());
        }
    }

    @Property(tries = 40, seed = "3")
    default void aCopyIsIndependent(@ForAll long seed) {
        List<I> script = script(seed);
        List<I> rest = script.subList(script.size() / 2, script.size());
        var game = newGame(seed);
        script.subList(0, script.size() / 2).forEach(game::step);
        String before = writeSnapshot(game.snapshot());

        var copy = game.copy();
        var idle = game.copy();
        assertThat(copy.drain()).isEmpty();
        List<E> future = play(copy, rest);
        assertThat(writeSnapshot(game.snapshot())).isEqualTo(before);

        game.drain();
        assertThat(play(game, rest)).isEqualTo(future);
        assertThat(writeSnapshot(idle.snapshot())).isEqualTo(before);
    }

    @Property(tries = 30, seed = "4")
    default void aReplayVerifiesAndSeeks(@ForAll long seed) {
        var game = newGame(seed);
        var recorder = Recorder.start(game);
        Map<Long, Long> checksums = new HashMap<>(Map.of(0L, game.checksum()));
        for (I input : script(seed)) {
            game.step(input);
            checksums.put(game.stepCount(), game.checksum());
        }

        Replay<I, S> recording = recorder.save().recording().orElseThrow();
        Replay<I, S> replay = readReplay(writeReplay(recording));
        Verdict verdict = replay.verify(newGame(seed));

        assertThat(replay).isEqualTo(recording);
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(verdict.outcome()).isEqualTo(game.outcome());
        Playback<Simulation<I, E, S>> playback = Playback.of(replay, this::open);
        new Random(seed).ints(6, 0, replay.length() + 1).forEach(position -> {
            playback.seek(position);
            assertThat(playback.game().checksum())
                    .isEqualTo(checksums.get(game.stepCount() - replay.length() + position));
        });
    }

    @Property(tries = 15, seed = "5")
    default void rollingBackAtEveryStepChangesNothing(@ForAll long seed) {
        assertStaysInSync(newGame(seed), script(seed));
    }

    @Property(tries = 20, seed = "6")
    default void aBadFrameTimeIsRefusedAndChangesNothing(@ForAll long seed) {
        var game = newGame(seed);
        I input = script(seed).get(0);
        S before = game.snapshot();
        for (double dt : new double[] {-0.2501, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> game.tick(dt, input))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("dt");
        }
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Property(tries = 20, seed = "7")
    default void aClockThatSlipsBackCountsAsNoTime(@ForAll long seed) {
        var slipping = newGame(seed);
        var steady = newGame(seed);
        Random random = new Random(seed);
        for (I input : script(seed).stream().limit(100).toList()) {
            double dt = new double[] {-0.25, -0.0004, 0.03}[random.nextInt(3)];
            slipping.tick(dt, input);
            steady.tick(Math.max(0, dt), input);
        }
        assertThat(slipping.snapshot()).isEqualTo(steady.snapshot());
    }

    @Property(tries = 20, seed = "8")
    default void aRecordingResumesAcrossSavesAndVerifiesFromTheTrueStart(@ForAll long seed) {
        List<I> script = script(seed);
        var unbroken = newGame(seed);
        var whole = Recorder.start(unbroken);
        script.forEach(unbroken::step);

        var game = newGame(seed);
        var recorder = Recorder.start(game);
        for (int sitting = 0; sitting < 3; sitting++) {
            script.subList(script.size() * sitting / 3, script.size() * (sitting + 1) / 3)
                    .forEach(game::step);
            Replay<I, S> soFar = readReplay(writeReplay(recorder.replay()));
            game = open(readSnapshot(writeSnapshot(game.snapshot())));
            recorder = Recorder.resume(game, soFar);
        }

        assertThat(recorder.replay()).isEqualTo(whole.replay());
        assertThat(recorder.replay().verify(newGame(seed)).kind()).isEqualTo(Verdict.Kind.VERIFIED);
    }

    /** The sync test: after each step, plays the last few again and compares with a game that never went back. */
    default void assertStaysInSync(Simulation<I, E, S> game, List<I> script) {
        var straight = game.copy();
        var history = History.start(game, 8);
        List<I> counted = new ArrayList<>();
        straight.addListener(counted::add);
        game.drain();
        for (I input : script) {
            straight.step(input);
            game.step(input);
            assertThat(game.drain()).isEqualTo(straight.drain());

            var correction = history.resimulate(counted.subList(counted.size() - history.size(), counted.size()));

            assertThat(correction).isEqualTo(new Correction<E>(List.of(), List.of()));
            assertThat(game.checksum()).as("step %d", game.stepCount()).isEqualTo(straight.checksum());
        }
    }

    private List<E> play(Simulation<I, E, S> game, List<I> inputs) {
        List<E> events = new ArrayList<>(game.drain());
        for (I input : inputs) {
            game.step(input);
            events.addAll(game.drain());
        }
        return events;
    }
}
