package consumer;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Plays, saves and loads both games with nothing but the published artifacts. */
public final class Main {
    private Main() {}

    /** A host's own save, with the library's values as fields. */
    record Slot(
            String player,
            DigSnapshot dig,
            DigCombatConfig digConfig,
            List<DigEvent> events,
            DigInput held,
            MinesSnapshot mines,
            BoardConfig minesConfig,
            Board board,
            PlayerView view,
            Cell cursor) {}

    public static void main(String[] args) throws IOException {
        DigCombat dig = playDig();
        MinesweeperGame mines = playMines();
        Slot slot = new Slot(
                "one",
                dig.snapshot(),
                dig.config(),
                dig.drain(),
                DigInput.of(Direction.UP, true),
                mines.snapshot(),
                mines.config(),
                mines.board(),
                mines.view(),
                Cell.of(2, 3));
        ObjectMapper mapper = new ObjectMapper();
        Slot loaded = mapper.readValue(mapper.writeValueAsString(slot), Slot.class);
        check(loaded.equals(slot) && !loaded.events().isEmpty(), "a plain ObjectMapper keeps every field");
        System.out.println("Played on the " + (DigCombat.class.getModule().isNamed() ? "module" : "class") + " path");
    }

    private static DigCombat playDig() {
        DigCombatConfig config = DigJson.readConfig("{\"extends\": \"saltglow\", \"lives\": 5}");
        check(config.equals(DigPresets.saltglowPreset().withLives(5)), "a config extends its preset");
        WeaponDef weapon = config.weapon().orElseThrow();
        check(weapon instanceof HarpoonDef harpoon && harpoon.range() > 0, "the weapon is a harpoon");

        DigCombat game = DigCombat.createDigCombat(config);
        var recorder = Recorder.start(game);
        for (int frame = 0; frame < 8 * 144; frame++) {
            game.tick(1 / 144.0, DigInput.of(Direction.DOWN, false));
        }
        check(game.state().score() > 0, "digging scores");
        check(game.state().enemies().stream().map(EnemyState::kind).findAny().isPresent(), "there are enemies");
        String replay = DigJson.write(recorder.replay());
        check(DigJson.readReplay(replay).verify(DigCombat.createDigCombat(config)).isVerified(), "the replay verifies");

        Path file = Path.of("target", "dig.json");
        SaveFiles.write(file, DigJson.write(game.snapshot()));
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(SaveFiles.read(file)));
        game.tick(3, DigInput.of(Direction.LEFT, true));
        loaded.tick(3, DigInput.of(Direction.LEFT, true));
        check(loaded.checksum() == game.checksum(), "a loaded game plays on as the saved one does");
        return game;
    }

    private static MinesweeperGame playMines() {
        Supplier<BoardConfig> preset = BoardConfig::expert;
        MinesweeperGame game = MinesweeperGame.create(preset.get().withNoGuess(true).withSeed(7));
        game.tick(0, MinesInput.reveal(Cell.of(4, 4)));

        Path file = Path.of("target", "mines.json");
        SaveFiles.write(file, MinesJson.write(game.snapshot()));
        MinesweeperGame loaded = MinesweeperGame.from(MinesJson.readSnapshot(SaveFiles.read(file)));
        check(loaded.checksum() == game.checksum(), "a loaded board is the saved one");
        while (loaded.status() == BoardStatus.PLAYING) {
            loaded.tick(0.5, MinesInput.reveal(Solver.safeCells(loaded.view()).iterator().next()));
        }
        check(loaded.status() == BoardStatus.WON, "safe cells alone clear a no-guess board");
        return game;
    }

    private static void check(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("Not so: " + claim);
        }
    }
}
