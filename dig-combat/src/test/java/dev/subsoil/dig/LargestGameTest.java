package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.state.DigStatus;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class LargestGameTest {
    @Test
    void aDozenRoundsOfTheLargestFieldAndPopulationAreSavedAndLoaded() {
        String rows = IntStream.range(0, 256)
                .mapToObj(y -> '"' + (y < 40 ? "." : "#").repeat(256) + '"')
                .collect(Collectors.joining(","));
        String round = "{\"map\": [%s], \"enemies\": [%s], \"objects\": [%s], \"items\": [%s]}"
                .formatted(rows, block("seep", 20), block("slab", 60), block("glowcap", 160));
        DigCombat game = DigCombat.createDigCombat(
                DigJson.readConfig("{\"extends\": \"saltglow\", \"difficulty\": \"arcade\", \"rounds\": [%s]}"
                        .formatted(String.join(",", Collections.nCopies(12, round)))));
        while (game.status() != DigStatus.PLAYING) {
            game.step(DigInput.NONE);
        }

        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())));
        game.step(DigInput.NONE);
        loaded.step(DigInput.NONE);

        assertThat(loaded.enemyCount()).isEqualTo(4096);
        assertThat(loaded.checksum()).isEqualTo(game.checksum());
    }

    private static String block(String kind, int top) {
        return IntStream.range(0, 4096)
                .mapToObj(i -> "{\"kind\": \"%s\", \"at\": [%d, %d]}".formatted(kind, i % 256, top + i / 256))
                .collect(Collectors.joining(","));
    }
}
