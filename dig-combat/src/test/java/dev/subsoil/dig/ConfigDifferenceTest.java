package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game that refuses a snapshot of another config names the first key that differs, as a file spells it. */
class ConfigDifferenceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "difficulty": "easy"                          | config.difficulty: "easy" instead of "normal"
            "difficulty": {"maxGhosts": 1}                | config.difficulty: an object instead of "normal"
            "player": {"start": [8, 4]}                   | config.player.start.y: 4 instead of 3
            "enemies": {"seep": {"score": [120, 7, 240]}} | config.enemies.seep.score[1]: 7 instead of 180
            "enemies": {"seep": {"score": [120, 180]}}    | config.enemies.seep.score[2]: nothing instead of 240
            "weapon": {"range": 2.5}                      | config.weapon.range: 2.5 instead of 3.0
            "escape": null                                | config.escape: nothing instead of an object
            """)
    void theFirstDifferenceIsNamed(String change, String message) {
        DigCombatConfig changed = DigJson.readConfig("{\"extends\": \"saltglow\", " + change + "}");
        DigSnapshot snapshot = DigCombat.createDigCombat(changed).snapshot();
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());

        assertThatThrownBy(() -> game.restore(snapshot)).hasMessageContaining(message);
    }
}
