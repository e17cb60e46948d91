package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Real players' games, against the figures that other programs give for them. */
class PlayersFilesTest {
    private static final Path SAMPLES = Path.of("../../shared/data/players");

    @Test
    void everyFilePlaysOutToItsPublishedFigures() {
        assumeTrue(Files.isDirectory(SAMPLES), "the sample replays are other people's and are not in the repository");
        assertThat(Fixtures.jsonLines(SaveFiles.read(SAMPLES.resolve("expected.jsonl"))))
                .hasSize(25)
                .allSatisfy(PlayersFilesTest::check);
    }

    private static void check(JsonNode row) {
        String name = row.get("file").asText();
        MouseReplay replay = (MouseReplay) MinesFile.read(SaveFiles.readBytes(SAMPLES.resolve(name)));
        PlayMetrics metrics = replay.metrics();
        Map.ofEntries(
                        Map.entry("width", replay.start().width()),
                        Map.entry("height", replay.start().height()),
                        Map.entry("mines", replay.start().mineCount()),
                        Map.entry("bbbv", metrics.layout().bbbv()),
                        Map.entry("solved_bbbv", metrics.solvedBbbv()),
                        Map.entry("openings", metrics.layout().openings()),
                        Map.entry("islands", metrics.layout().islands()),
                        Map.entry("zini", metrics.layout().zini()),
                        Map.entry("hzini", metrics.layout().humanZini()),
                        Map.entry("outcome", Words.of(replay.end().status())),
                        Map.entry("time_ms", replay.millis()),
                        Map.entry("left", replay.clicks().left()),
                        Map.entry("right", replay.clicks().right()),
                        Map.entry("double", replay.clicks().chords()))
                .forEach((key, ours) -> {
                    if (row.has(key)) {
                        assertThat(ours).as(key).hasToString(row.get(key).asText());
                    }
                });
        if (row.has("effective")) {
            JsonNode counts = row.get("effective");
            assertThat(metrics.effectiveClicks())
                    .isEqualTo(new Clicks(
                            counts.get(0).asInt(),
                            counts.get(1).asInt(),
                            counts.get(2).asInt()));
            assertThat(metrics.path()).hasValueCloseTo(row.get("path_px").asDouble(), within(0.0051));
        }
        assertThat(replay.falseClaims())
                .isEqualTo(
                        name.contains("wrong-header-time")
                                ? List.of("the file claims 2610 ms, but its events take 14520 ms")
                                : List.of());
        assertThat(replay.isFairWin())
                .isEqualTo(row.get("outcome").asText().equals("won")
                        && replay.falseClaims().isEmpty());
        ConversionTest.survivesBothWriters(replay);
        MinesweeperGame game = MinesweeperGame.of(replay.start());
        replay.inputs().forEach(game::step);
        assertThat(game.board()).isEqualTo(replay.end());
        assertThat(game.elapsedMillis()).isEqualTo(replay.millis());
    }
}
