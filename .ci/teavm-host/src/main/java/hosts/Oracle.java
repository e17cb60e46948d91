package hosts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.mines.MinesJson;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** Tells the npm package's tests what a JVM makes of some texts. It reads a JSON array of them and writes one of answers. */
public final class Oracle {
    private static final int STEPS_BETWEEN_STATES = 200;

    private Oracle() {}

    public static void main(String[] args) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        List<Object> answers = new ArrayList<>();
        for (JsonNode question : mapper.readTree(System.in)) {
            String text = question.asText();
            answers.add(switch (args[0]) {
                case "watch" -> watch(text);
                case "rank" -> rank(text);
                case "play-dig" -> playDig(text);
                case "play-mines" -> playMines(text);
                case "time" -> nanosecondsAStep(text);
                default -> throw new IllegalArgumentException(args[0]);
            });
        }
        mapper.writeValue(System.out, answers);
    }

    private record Seen(List<DigState> states, List<DigEvent> events, String checksum) {}

    /** Plays a replay. Jackson writes the states and events, and knows nothing of the package's generator. */
    private static Seen watch(String replay) {
        Playback<DigCombat> playback = Playback.of(DigJson.readReplay(replay), DigCombat::from);
        List<DigState> states = new ArrayList<>();
        List<DigEvent> events = new ArrayList<>();
        while (playback.step()) {
            events.addAll(playback.game().drain());
            if (playback.position() % STEPS_BETWEEN_STATES == 0) {
                states.add(playback.game().state());
            }
        }
        return new Seen(states, events, Long.toString(playback.game().checksum()));
    }

    private static String rank(String text) {
        var replay = DigJson.readReplay(text);
        return replay.rank(DigCombat.createDigCombat(replay.start().config()), Objection.UNFINISHED)
                .message();
    }

    /** Carries a save on, and gives the new save. */
    private static String playDig(String save) {
        var resumed = DigJson.resume(save);
        Scripts.wander(resumed.game(), 900);
        return DigJson.write(resumed.recorder().save());
    }

    private static String playMines(String save) {
        var resumed = MinesJson.resume(save);
        Scripts.sweep(resumed.game(), 12);
        return MinesJson.write(resumed.recorder().save());
    }

    /** Does what bench.ts does: the quickest of many plays of a replay, by the thread's own time. */
    private static double nanosecondsAStep(String text) {
        var replay = DigJson.readReplay(text);
        DigInput[] inputs = replay.inputs().toArray(new DigInput[0]);
        DigCombat start = DigCombat.from(replay.start());
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 600; round++) {
            DigCombat game = start.copy();
            long before = clock.getCurrentThreadCpuTime();
            for (DigInput input : inputs) {
                game.step(input);
            }
            least = Math.min(least, clock.getCurrentThreadCpuTime() - before);
        }
        return (double) least / inputs.length;
    }
}
