package dev.subsoil.dig;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import java.util.List;
import org.junit.jupiter.api.Test;

class DigConformanceTest implements DigConformance {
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
