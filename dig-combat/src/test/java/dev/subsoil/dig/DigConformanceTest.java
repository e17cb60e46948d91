package dev.subsoil.dig;

import dev.subsoil.core.conformance.SimulationConformance;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import java.util.List;
import org.junit.jupiter.api.Test;

class DigConformanceTest implements SimulationConformance<DigInput, DigEvent, DigSnapshot> {
    @Override
    public DigCombat newGame(long seed) {
        return DigCombat.createDigCombat(RandomGames.config(seed));
    }

    @Override
    public List<DigInput> script(long seed) {
        return RandomGames.withCommands(RandomGames.script(seed, 1500), seed);
    }

    @Override
    public DigCombat open(DigSnapshot snapshot) {
        return DigCombat.from(snapshot);
    }

    @Override
    public String writeSnapshot(DigSnapshot snapshot) {
        return DigJson.write(snapshot);
    }

    @Override
    public DigSnapshot readSnapshot(String json) {
        return DigJson.readSnapshot(json);
    }

    @Override
    public String writeReplay(Replay<DigInput, DigSnapshot> replay) {
        return DigJson.write(replay);
    }

    @Override
    public Replay<DigInput, DigSnapshot> readReplay(String json) {
        return DigJson.readReplay(json);
    }

    @Test
    void everyPresetStaysInSyncWhenRolledBackAtEveryStep() {
        for (DigCombatConfig preset : List.of(
                DigPresets.saltglowPreset(),
                DigPresets.rootboundPreset(),
                DigPresets.deepMinePreset(),
                DigPresets.digDugPreset(),
                DigPresets.mrDoPreset())) {
            assertStaysInSync(DigCombat.createDigCombat(preset), RandomGames.script(1, 2000));
        }
    }
}
