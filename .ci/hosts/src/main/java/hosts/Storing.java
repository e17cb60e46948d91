package hosts;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.util.List;

/** Plays, then writes and reads every kind of JSON, and prints what must be the same in every toolchain. */
public final class Storing {
    private Storing() {}

    public static void main(String[] args) throws IOException {
        Playing.main(args);
        storeDig(DigCombat.createDigCombat(DigJson.readConfig(
                "{\"extends\": \"saltglow\", \"lives\": 9, /* A comment. */ \"difficulty\": \"arcade\",}")));
        storeDig(Tips.game());
        storeMines(MinesJson.readConfig("{\"extends\": \"beginner\", \"seed\": 5}"));
        for (String text : List.of("{\"extends\": \"saltglow\",\n\"lifes\": 5}", "{\"lives\": 5 \"seed\": 1}", "{\"lives\": ", "[".repeat(99))) {
            refuse(text);
        }

        Slot slot = Slot.afterSomePlay();
        // A shrinker may reorder the members of a class, and a mapper would follow their order.
        JsonMapper mapper = JsonMapper.builder()
                .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .build();
        String json = printed(mapper.writeValueAsString(slot));
        Scripts.check(mapper.readValue(json, Slot.class).fields().equals(slot.fields()), "a mapper keeps every field");
        printed(mapper.writeValueAsString(Solver.probabilities(PlayerView.parse("1??\n???", 1))));
        printed(mapper.writeValueAsString(BoardMetrics.of(slot.board)));
    }

    private static void storeDig(DigCombat game) {
        DigCombatConfig config = game.config();
        DigCombat trusted = game.copy();
        var recorder = Recorder.start(game);
        Scripts.wander(game, 3000);
        game.drain().forEach(event -> System.out.println(DigJson.write(event)));
        String save = printed(DigJson.write(game.snapshot()));
        Scripts.check(DigJson.readSnapshot(save).equals(game.snapshot()), "a save comes back");
        String replay = printed(DigJson.write(recorder.replay()));
        Scripts.check(DigJson.readReplay(replay).verify(trusted).isVerified(), "a replay verifies");
        Scripts.check(DigJson.readConfig(printed(DigJson.write(config))).equals(config), "a config comes back");
        printed(DigJson.write(game.state()));
    }

    private static void storeMines(BoardConfig config) {
        MinesweeperGame game = MinesweeperGame.create(config);
        var recorder = Recorder.start(game);
        Scripts.sweep(game, 100);
        String save = printed(MinesJson.write(game.snapshot()));
        Scripts.check(MinesJson.readSnapshot(save).equals(game.snapshot()), "a save comes back");
        String replay = printed(MinesJson.write(recorder.replay()));
        Scripts.check(MinesJson.readReplay(replay).verify(MinesweeperGame.create(config)).isVerified(), "a replay verifies");
        printed(game.statistics().toCsv());
    }

    private static void refuse(String config) {
        try {
            DigJson.readConfig(config);
            Scripts.check(false, config + " is refused");
        } catch (InvalidDataException refusal) {
            printed(refusal.getMessage());
        }
    }

    private static String printed(String text) {
        System.out.println(text);
        return text;
    }
}
