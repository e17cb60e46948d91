package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Outcome;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.Fixtures;
import dev.subsoil.mines.MinesweeperGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MouseReplaysTest {
    private static final Path SAMPLES = Path.of("../../shared/data/replays");

    private static final String HEADER =
            "RawVF_Version: Rev6\nPlayer: Zo\u00eb\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n0*0\n000\nEvents:\n";

    /** Opens (0,1), flags the mine, and chords on (0,1) with both buttons, leaving (2,0) and (2,1). */
    private static final String OPENING = """
            -0.10 lc 1 2 (8 24)
            0.00 lr 1 2 (8 24)
            0.50 rc (24 8)
            0.60 rr (24 8)
            0.70 rc (8 24)
            0.80 lc (8 24)
            0.90 rr (8 24)
            0.95 lr (40 8)
            """;

    /** The same board in 16-pixel cells: five left clicks, 300 ms from the first release to the last. */
    private static final byte[] EVF_4 = HexFormat.of()
            .parseHex("0480800203000110000000050000012c" + "5858" + "00".repeat(16)
                    + "7000000000" + "0000" + "40" + "00016d00"
                    + "0200000800080305" + "00000000" + "0a00000000100a0a00000000" + "ff00c8" + "640a0000"
                    + "c80a27100000000000000000"
                    + "c90a27107800" + "02000010000003" + "1400000000" + "02000010000003" + "1400000000"
                    + "02000000fff003" + "1400000000"
                    + "5200" + "000001aa");

    @Test
    void otherProgramsReplaysPlayOutToTheirPublishedFigures() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES), "the sample replays are other people's and are not in the repository");
        assertThat(Fixtures.jsonLines(Files.readString(SAMPLES.resolve("expected.jsonl"))))
                .hasSize(8)
                .allSatisfy(row -> {
                    byte[] content =
                            Files.readAllBytes(SAMPLES.resolve(row.get("file").asText()));
                    MouseReplay replay = (MouseReplay) MinesFile.read(content);
                    BoardMetrics metrics = BoardMetrics.of(replay.end());
                    assertThat(replay.start().toLayoutText()).isEqualTo(Fixtures.rows(row));
                    assertThat(replay.end().status())
                            .isEqualTo(row.get("won").asBoolean() ? BoardStatus.WON : BoardStatus.LOST);
                    assertThat(List.of(
                                    metrics.bbbv(),
                                    metrics.solvedBbbv(),
                                    (int) replay.millis(),
                                    replay.clicks().left(),
                                    replay.clicks().right(),
                                    replay.clicks().chords()))
                            .isEqualTo(Stream.of("bbbv", "bbbv_solved", "time_ms", "left", "right", "chord")
                                    .map(key -> row.get(key).asInt())
                                    .toList());
                    assertThat(replay.falseClaims()).isEmpty();
                    assertThatThrownBy(() -> MinesFile.read(Arrays.copyOf(content, content.length / 2)))
                            .hasMessageContaining("cut short");
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.00 mc (24 24)\n1.25 mr (24 24)", "1,00 SC (24 24)\r\n1,25 LR (24 24) (r)\r\n"})
    void bothButtonsTheMiddleOneAndShiftAllChord(String ending) {
        MouseReplay replay =
                (MouseReplay) MinesFile.read((HEADER + OPENING + ending).getBytes(StandardCharsets.ISO_8859_1));
        assertThat(replay.end().view().toText()).isEqualTo("1F1\n111");
        assertThat(replay.clicks()).isEqualTo(new MouseReplay.Clicks(1, 1, 2));
        assertThat(replay.millis()).isEqualTo(1250);
        MinesweeperGame game = MinesweeperGame.of(replay.start());
        replay.inputs().forEach(game::step);
        assertThat(game.outcome()).isEqualTo(new Outcome("won", 1250));
    }

    @Test
    void claimsThatTheEventsDoNotBearOutAreListed() {
        MouseReplay replay =
                Rawvf.read("Time: 0.5\nBBBV: 9\n" + HEADER + "0.00 lr (8 8)\n2.00 lc (24 8)\n2.00 lr (24 8)\n2.00 won");
        assertThat(replay.falseClaims())
                .containsExactly(
                        "the file claims a win, but its events leave the board lost",
                        "the file claims 500 ms, but its events take 2000 ms",
                        "the file claims a 3BV of 9, but its layout has 5");
    }

    @Test
    void evfStepsPausesAndOtherEventsAllAdvanceTheClock() {
        MouseReplay replay = (MouseReplay) MinesFile.read(EVF_4);
        assertThat(replay.end().view().toText()).isEqualTo("1?1\n111");
        assertThat(replay.millis()).isEqualTo(300);
        assertThat(replay.falseClaims()).isEmpty();
    }

    @Test
    void aReplayCutOffAnywhereIsRefused() {
        String text = HEADER + OPENING + "1.25 mr (24 24)";
        IntStream.range(0, text.length())
                .forEach(length -> assertThatThrownBy(() -> Rawvf.read(text.substring(0, length)))
                        .isInstanceOf(InvalidDataException.class));
        IntStream.range(1, EVF_4.length)
                .forEach(length -> assertThatThrownBy(() -> MinesFile.read(Arrays.copyOf(EVF_4, length)))
                        .hasMessageContaining("cut short"));
    }

    @Property(tries = 5000, seed = "1")
    void aDamagedFileIsReadOrGetsOurOwnError(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> texts =
                List.of(HEADER + OPENING + "1.25 mr (24 24)", "7x5:6,0,m528ab80e4", "3x2x1\n1HH\n1HH", "\7\5\0\1\2\3");
        byte[] content = random.nextInt(3) == 0
                ? EVF_4.clone()
                : texts.get(random.nextInt(texts.size())).getBytes(StandardCharsets.UTF_8);
        for (int i = random.nextInt(3); i >= 0; i--) {
            content[random.nextInt(content.length)] =
                    random.nextBoolean() ? (byte) random.nextInt(256) : content[random.nextInt(content.length)];
        }
        try {
            assertThat(MinesFile.read(content)).isNotNull();
        } catch (InvalidDataException refused) {
            assertThat(refused.getMessage()).isNotBlank().doesNotContain("java.", "Exception");
        }
    }
}
