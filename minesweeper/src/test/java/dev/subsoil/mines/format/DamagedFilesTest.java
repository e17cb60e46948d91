package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.Fixtures;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads cut, altered and huge files in a JVM of its own with a heap of 128 MB. */
@Tag("soak")
class DamagedFilesTest {
    @Test
    void everyFileIsReadOrGetsOurOwnError(@TempDir Path folder) throws Exception {
        Fixtures.runInSmallHeap(SmallHeap.class, folder);
    }

    static final class SmallHeap {
        private static final int MUTATIONS_OF_EACH = 1500;

        private SmallHeap() {}

        public static void main(String[] args) {
            List<byte[]> files = new ArrayList<>();
            BinaryReplaysTest.everyFormat().forEach(file -> files.add(file.bytes()));
            Stream.of(
                            TypedBoardsTest.TATHAM_SAVE,
                            "https://example.org/mines.html#7x5%3A6,0,m528ab80e4",
                            "04 01 00 01 01 00",
                            "4x2x2\n1Mhh\n1hhm\n\n2x1x1\nhm",
                            "# two\n* .\n. .\n\n. *\n. .",
                            "SquareSize: 24\nSuperClick: On\nStatus: won\n" + ClickRulesTest.HEADER
                                    + "0.0 lr 1 1 (8 8)\n0.1 mt\n1.0 lc 4 1 (56 8)\n1.0 lr (56 8)\nwon")
                    .forEach(text -> files.add(text.getBytes(StandardCharsets.UTF_8)));
            Random random = new Random(17);
            for (byte[] file : files) {
                assertThat(MinesFile.read(file)).isNotNull();
                for (int length = 0; length < file.length; length++) {
                    readOrRefuse(Arrays.copyOf(file, length));
                }
                for (int i = 0; i < MUTATIONS_OF_EACH; i++) {
                    readOrRefuse(mutated(file, random));
                }
            }
            theLongestPointerTrackIsThinned();
            theLargestBoardHasAZini();
            assertThatThrownBy(() -> MinesFile.read("1x2:4\n".repeat(1_000_001).getBytes(StandardCharsets.UTF_8)))
                    .hasMessageContaining("1,000,000 boards");
        }

        private static byte[] mutated(byte[] file, Random random) {
            byte[] copy = file.clone();
            for (int i = random.nextInt(4); i >= 0; i--) {
                int at = random.nextInt(random.nextBoolean() ? Math.min(40, copy.length) : copy.length);
                int[] choices = {0, 255, copy[at] + 1, copy[random.nextInt(copy.length)], random.nextInt(256)};
                copy[at] = (byte) choices[random.nextInt(choices.length)];
            }
            return copy;
        }

        private static void readOrRefuse(byte[] content) {
            try {
                if (MinesFile.read(content) instanceof MouseReplay replay) {
                    assertThat(replay.falseClaims()).hasSizeLessThan(4);
                    assertThat(replay.metrics().effectiveClicks().total())
                            .isLessThanOrEqualTo(replay.clicks().total());
                    assertThat(replay.pointerAt(replay.millis()).x()).isFinite();
                }
            } catch (InvalidDataException refused) {
                assertThat(refused.getMessage()).isNotBlank().doesNotContain("java.", "Exception");
            }
        }

        /** Eleven million short moves, a millisecond apart, each a pixel to the right or back. */
        private static void theLongestPointerTrackIsThinned() {
            byte[] game = ReplayWriter.rmv(2, 0, 16, List.of());
            int events = 30;
            for (int field = 12; field < 24; field += 2) {
                events += game[field + 1];
            }
            int firstClickEnds = events + 9;
            int moves = (SaveFiles.MAX_BYTES - game.length) / 6 * 2;
            byte[] file = Arrays.copyOf(game, firstClickEnds + 3 * moves + 4 + 3);
            for (int move = 0, at = firstClickEnds; move < moves; move++) {
                file[at++] = 28;
                file[at++] = 1;
                file[at++] = (byte) (move % 2 == 0 ? 0x10 : 0xF0);
            }
            file[file.length - 7] = 17;
            ByteBuffer.wrap(file).putInt(24, file.length - 3 - events);
            MouseReplay replay = (MouseReplay) MinesFile.read(file);
            assertThat(replay.metrics().path()).hasValue(moves / 2.0);
            assertThat(replay.pointerAt(moves / 2).y()).isEqualTo(4.5);
        }

        private static void theLargestBoardHasAZini() {
            BoardMetrics open = BoardMetrics.of(Board.of(2000, 2000, List.of(Cell.of(0, 0))));
            assertThat(List.of(open.zini(), open.humanZini())).containsOnly(1);
            BoardMetrics dense = BoardMetrics.of(
                    Board.create(BoardConfig.of(2000, 2000, 800_000).withSeed(1))
                            .reveal(Cell.of(0, 0))
                            .board());
            assertThat(dense.zini()).isBetween(dense.bbbv() / 2, dense.bbbv());
        }
    }
}
