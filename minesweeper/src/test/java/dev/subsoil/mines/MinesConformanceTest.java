package dev.subsoil.mines;

import dev.subsoil.core.conformance.SimulationConformance;
import dev.subsoil.core.replay.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class MinesConformanceTest implements SimulationConformance<MinesInput, MinesEvent, MinesSnapshot> {
    @Override
    public MinesweeperGame newGame(long seed) {
        return MinesweeperGame.create(Fixtures.randomConfigOfAnyKind(seed));
    }

    @Override
    public List<MinesInput> script(long seed) {
        return Fixtures.script(Fixtures.randomConfigOfAnyKind(seed), seed % 4 == 0 ? 700 : 120);
    }

    @Override
    public MinesweeperGame open(MinesSnapshot snapshot) {
        return MinesweeperGame.from(snapshot);
    }

    @Override
    public String writeSnapshot(MinesSnapshot snapshot) {
        return MinesJson.write(snapshot);
    }

    @Override
    public MinesSnapshot readSnapshot(String json) {
        return MinesJson.readSnapshot(json);
    }

    @Override
    public String writeReplay(Replay<MinesInput, MinesSnapshot> replay) {
        return MinesJson.write(replay);
    }

    @Override
    public Replay<MinesInput, MinesSnapshot> readReplay(String json) {
        return MinesJson.readReplay(json);
    }

    @Test
    void everyPresetStaysInSyncUnderRollback() {
        for (BoardConfig config : List.of(BoardConfig.beginner(), BoardConfig.intermediate(), BoardConfig.expert())) {
            assertStaysInSync(MinesweeperGame.create(config.withSeed(1)), Fixtures.script(config.withSeed(1), 400));
        }
    }
}
