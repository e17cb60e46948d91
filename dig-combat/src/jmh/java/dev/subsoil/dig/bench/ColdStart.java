package dev.subsoil.dig.bench;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.preset.DigPresets;

/** Times the first tick and the first save in a JVM that has loaded none of the library. */
public final class ColdStart {
    private ColdStart() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        game.tick(1 / 60.0, DigInput.NONE);
        long ticked = System.nanoTime();
        DigJson.write(game.snapshot());
        long saved = System.nanoTime();
        System.out.printf("tick %.0f ms, save %.0f ms%n", (ticked - start) / 1e6, (saved - start) / 1e6);
    }
}
