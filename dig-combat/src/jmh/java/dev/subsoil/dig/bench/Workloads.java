package dev.subsoil.dig.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.replay.Correction;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;

/** What the benchmarks time. A work that plays returns its count of events, and any other a number that depends on it. */
public final class Workloads {
    private static final int ROLLBACK_STEPS = 8;

    private Workloads() {}

    /** A work such as {@code step4} is done in a game of that many seats. */
    public static LongSupplier named(String name, String gameName) {
        String work = name.replaceFirst("[2-4]$", "");
        int seats = work.equals(name) ? 1 : Integer.parseInt(name.substring(work.length()));
        DigCombatConfig config =
                seats == 1 ? Games.named(gameName) : Games.named(gameName).withPlayers(seats);
        Play play = new Play(work.equals("ruled") ? Watchful.gameOf(config) : DigCombat.createDigCombat(config), seats);
        DigCombat game = play.game;
        for (int i = 0; i < 240; i++) {
            step(play);
        }
        DigCombat earlier = game.copy();
        DigCombat[] kept = {earlier};
        return switch (work) {
            case "step", "ruled" -> () -> step(play);
            case "frame" -> () -> frame(play);
            case "copy" ->
                () -> {
                    kept[0] = game.copy();
                    return kept[0].stepCount();
                };
            case "checksum" -> game::checksum;
            case "rewind" ->
                () -> {
                    game.rewindTo(earlier);
                    return game.stepCount();
                };
            case "rollback" -> rollback(play);
            case "observe" -> observe(play);
            case "reset" ->
                () -> {
                    game.reset();
                    return game.stepCount();
                };
            case "reseed" ->
                () -> {
                    game.reset(game.config().seed() + 1);
                    return game.stepCount();
                };
            case "save" -> () -> DigJson.write(game.snapshot()).length();
            case "first-save" -> firstSave(game);
            case "load" -> load(DigJson.write(game.snapshot()));
            case "tree" -> tree(DigJson.write(game.snapshot()));
            default -> throw new IllegalArgumentException("work: there is no " + work);
        };
    }

    private static long step(Play play) {
        play.game.step(play.nextInput());
        return play.game.drain().size();
    }

    private static long frame(Play play) {
        DigCombat game = play.game;
        long drawn = game.field().revision();
        game.tick(1 / 60.0, play.nextInput());
        return (long) game.state().enemies().size()
                + game.drain().size()
                + game.field().changedSince(drawn).size();
    }

    /** Saves two games of different seeds by turns, so that neither finds its config printed. */
    private static LongSupplier firstSave(DigCombat game) {
        DigCombat reseeded = game.copy();
        reseeded.reset(game.config().seed() + 1);
        List<DigCombat> games = new ArrayList<>(List.of(game, reseeded));
        return () -> {
            Collections.reverse(games);
            return DigJson.write(games.get(0).snapshot()).length();
        };
    }

    private static LongSupplier load(String save) {
        return () -> DigJson.readSnapshot(save).hashCode();
    }

    /** The yardstick for saving: Jackson alone prints the tree of the same save. */
    private static LongSupplier tree(String save) {
        ObjectMapper mapper = new ObjectMapper();
        try {
            JsonNode tree = mapper.readTree(save);
            return () -> print(mapper, tree).length();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String print(ObjectMapper mapper, JsonNode tree) {
        try {
            return mapper.writeValueAsString(tree);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LongSupplier observe(Play play) {
        byte[] planes = new byte[play.game.observationSize()];
        return () -> {
            long events = step(play);
            play.game.observe(planes, 0);
            return events;
        };
    }

    /** A peer whose inputs arrive late steps with the last one it knows, then plays its last steps again with the next. */
    private static LongSupplier rollback(Play play) {
        History<DigInput, DigEvent, DigSnapshot> history = History.start(play.game, 60);
        DigInput[] inputs = new DigInput[ROLLBACK_STEPS];
        List<DigInput> corrected = Arrays.asList(inputs);
        Arrays.fill(inputs, DigInput.NONE);
        return () -> {
            DigInput late = play.nextInput();
            long events = 0;
            do { // More than once only after the game has been taken back to its start.
                play.game.step(inputs[0]);
                events += play.game.drain().size();
            } while (history.size() < ROLLBACK_STEPS);
            Arrays.fill(inputs, late);
            Correction<DigEvent> correction = history.resimulate(corrected);
            return events + correction.added().size() + correction.retracted().size();
        };
    }
}
