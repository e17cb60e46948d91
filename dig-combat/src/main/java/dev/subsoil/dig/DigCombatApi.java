package dev.subsoil.dig;

import dev.subsoil.core.Pack;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigDugOptions;
import dev.subsoil.dig.preset.DigGeneration;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.preset.MrDoOptions;
import dev.subsoil.dig.preset.RootboundOptions;
import dev.subsoil.dig.preset.SaltglowOptions;
import java.util.List;
import java.util.function.Function;

/** What the pack {@code digCombat} offers a host that composes packs. Other hosts call the statics that these name. */
public final class DigCombatApi {
    private DigCombatApi() {}

    static Pack<DigCombatApi> pack() {
        Function<DigCombat, Excavation> fieldOf = DigCombat::field;
        return new Pack<>("digCombat", List.of(new Pack<>("excavation", List.of(), fieldOf)), new DigCombatApi());
    }

    /** See {@link DigCombat#createDigCombat}. */
    public DigCombat createDigCombat(DigCombatConfig config) {
        return DigCombat.createDigCombat(config);
    }

    /** See {@link DigPresets#saltglowPreset(SaltglowOptions)}. */
    public DigCombatConfig saltglowPreset(SaltglowOptions options) {
        return DigPresets.saltglowPreset(options);
    }

    /** See {@link DigPresets#rootboundPreset(RootboundOptions)}. */
    public DigCombatConfig rootboundPreset(RootboundOptions options) {
        return DigPresets.rootboundPreset(options);
    }

    /** See {@link DigPresets#deepMinePreset(DeepMineOptions)}. */
    public DigCombatConfig deepMinePreset(DeepMineOptions options) {
        return DigPresets.deepMinePreset(options);
    }

    /** See {@link DigPresets#digDugPreset(DigDugOptions)}. */
    public DigCombatConfig digDugPreset(DigDugOptions options) {
        return DigPresets.digDugPreset(options);
    }

    /** See {@link DigPresets#mrDoPreset(MrDoOptions)}. */
    public DigCombatConfig mrDoPreset(MrDoOptions options) {
        return DigPresets.mrDoPreset(options);
    }

    /** See {@link DigPresets#generateDigRound(DigGeneration, long)}. */
    public DigRound generateDigRound(DigGeneration generation, long seed) {
        return DigPresets.generateDigRound(generation, seed);
    }
}
