package dev.subsoil.web.generator;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCombatApi;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Hint;
import java.util.Map;
import java.util.Objects;

/** Core's generic types are exported once for each game, as {@code DigReplay} and {@code MinesReplay}. */
enum Game {
    DIG(
            "Dig",
            Map.of(
                    "G", DigCombat.class,
                    "I", DigInput.class,
                    "E", DigEvent.class,
                    "S", DigSnapshot.class,
                    "A", DigCombatApi.class,
                    "P", String.class)),
    MINES(
            "Mines",
            Map.of(
                    "G", MinesweeperGame.class,
                    "I", MinesInput.class,
                    "E", MinesEvent.class,
                    "S", MinesSnapshot.class,
                    "T", Hint.class));

    final String prefix;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it.
    private final Map<String, Class<?>> variables;

    Game(String prefix, Map<String, Class<?>> variables) {
        this.prefix = prefix;
        this.variables = variables;
    }

    /** Returns what a type variable stands for in this game. The libraries name theirs alike throughout. */
    Class<?> typeOf(String variable) {
        return Objects.requireNonNull(variables.get(variable), variable);
    }
}
