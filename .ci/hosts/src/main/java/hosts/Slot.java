package hosts;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.util.Arrays;
import java.util.List;

/** A host's own save, with the library's values as fields. It has no annotation, and is no record. */
public final class Slot {
    public DigSnapshot dig;
    public DigCombatConfig digConfig;
    public DigRound round;
    public DigState state;
    public DigInput held;
    public List<DigEvent> digEvents;
    public MinesSnapshot mines;
    public BoardConfig minesConfig;
    public MinesInput click;
    public GameResult result;
    public Board board;
    public PlayerView view;
    public Statistics statistics;
    public List<MinesEvent> minesEvents;
    public Cell cursor;

    static Slot afterSomePlay() {
        Slot slot = new Slot();
        DigCombat dig = DigCombat.createDigCombat(DigPresets.rootboundPreset().withLives(9));
        Scripts.wander(dig, 3000);
        slot.dig = dig.snapshot();
        slot.digConfig = dig.config();
        slot.round = dig.roundDef();
        slot.state = dig.state();
        slot.held = DigInput.of(Direction.UP, true).withCommand(DigCommand.of("tip", 5));
        slot.digEvents = dig.drain();

        MinesweeperGame mines = MinesweeperGame.create(BoardConfig.beginner().withNoGuess(true).withSeed(3));
        mines.step(MinesInput.reveal(Cell.of(4, 4)));
        mines.step(MinesInput.toggleFlag(Solver.mineCells(mines.view()).iterator().next()));
        Scripts.sweep(mines, 100);
        slot.mines = mines.snapshot();
        slot.minesConfig = mines.config();
        slot.click = MinesInput.chord(Cell.of(1, 2)).after(250);
        slot.result = mines.statistics().results().get(0);
        slot.board = mines.board();
        slot.view = mines.view();
        slot.statistics = mines.statistics();
        slot.minesEvents = mines.drain();
        slot.cursor = Cell.of(2, 3);
        return slot;
    }

    List<Object> fields() {
        return Arrays.asList(dig, digConfig, round, state, held, digEvents, mines, minesConfig, click, result, board, view, statistics, minesEvents, cursor);
    }
}
