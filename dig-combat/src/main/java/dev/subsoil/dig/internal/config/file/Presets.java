package dev.subsoil.dig.internal.config.file;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import java.util.List;

/** The games that a config file can extend by name. */
public final class Presets {
    public static final List<String> NAMES = List.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do");

    private Presets() {}

    static DigCombatConfig named(String name) {
        return switch (name) {
            case "saltglow" -> DigPresets.saltglowPreset();
            case "rootbound" -> DigPresets.rootboundPreset();
            case "dig-dug" -> DigPresets.digDugPreset();
            case "mr-do" -> DigPresets.mrDoPreset();
            default -> DigPresets.deepMinePreset();
        };
    }
}
