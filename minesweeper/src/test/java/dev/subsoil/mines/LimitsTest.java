package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.format.MinePosition;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.Rawvf;
import dev.subsoil.mines.format.TathamId;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the largest inputs in a JVM of its own with a heap of 128 MB. */
class LimitsTest {
    @Test
    @Tag("soak")
    void theLargestBoardsPlayAndLargerInputsAreRefusedInASmallHeap(@TempDir Path folder) throws Exception {
        Fixtures.runInSmallHeap(SmallHeap.class, folder);
    }

    static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] args) {
            oneMoveFloodsTheLargestBoard();
            theDensestAndTheTallestBoardsAreLaidAndSaved();
            aThousandFlaggedCopiesShareTheirMemory();
            refuse(() -> Board.parse("..*\n".repeat(8_000_000)), "4,000,000 cells");
            refuse(() -> MinesFile.read(new byte[SaveFiles.MAX_BYTES + 1]), "32 MB");
            refuse(() -> MinesFile.read(largestFile("{\"layout\": \"", "\"}")), "8,000,000 characters");
            refuse(() -> MinesFile.read(largestFile("*", "")), "4,000,000 cells");
            refuse(() -> MinesFile.read(largestFile("\u53CC", "")), "-Xmx");
            refuse(() -> MinesFile.read(largestFile("RawVF_Version: 6\nTime: ", "")), "cut short");
            refuse(() -> MinePosition.read("2001x2000x1\n"), "4,000,000 cells");
            refuse(() -> TathamId.read("2000x2000:" + "0".repeat(30_000_000)), "4,000,000 cells");
            refuse(() -> Rawvf.read("Width: 99999\nHeight: 99999\nBoard:\n"), "4,000,000 cells");
            refuse(
                    () -> Rawvf.read("Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n" + "0.0 rc (1 1)\n".repeat(300_000)),
                    "200,000 clicks");
            MinesweeperGame game = MinesweeperGame.create(BoardConfig.beginner().withSeed(1));
            String replay = MinesJson.write(Recorder.start(game).replay());
            refuse(
                    () -> MinesJson.readReplay(
                            replay.replace("\"inputs\":\"", "\"inputs\":\"" + "1:u 1:y ".repeat(900_000))),
                    "500,000");
            refuse(
                    () -> MinesJson.readSnapshot(MinesJson.write(game.snapshot())
                            .replace("\"moves\":\"", "\"moves\":\"" + "f0,0 ".repeat(1_000_000))),
                    "20000 moves");
        }

        private static void oneMoveFloodsTheLargestBoard() {
            MinesweeperGame game = MinesweeperGame.of(Board.of(2000, 2000, List.of(Cell.of(1999, 1999))));
            game.step(MinesInput.reveal(Cell.of(0, 0)));
            assertThat(((MinesEvent.CellsRevealed) game.drain().get(0)).cells().size())
                    .isEqualTo(3_999_999);
            assertThat(game.statistics().results()).singleElement().matches(row -> row.success() && row.bbbv() == 1);
            String save = MinesJson.write(game.snapshot());
            game.step(MinesInput.RESTART);
            assertThat(MinesJson.readSnapshot(save).board().status()).isEqualTo(BoardStatus.WON);
        }

        private static void theDensestAndTheTallestBoardsAreLaidAndSaved() {
            Board dense = Board.create(BoardConfig.of(1, 4_000_000, 3_999_999).withSeed(1))
                    .reveal(Cell.of(0, 7))
                    .board();
            assertThat(MinesJson.readBoard(MinesJson.write(dense)).status()).isEqualTo(BoardStatus.WON);
        }

        private static void aThousandFlaggedCopiesShareTheirMemory() {
            List<Board> kept = new ArrayList<>(
                    List.of(Board.create(BoardConfig.of(2000, 2000, 1000).withSeed(1))));
            for (int i = 0; i < 1000; i++) {
                kept.add(kept.get(i).toggleFlag(Cell.of(i, 2 * i)).board());
            }
            assertThat(kept.get(400).minesLeft()).isEqualTo(600);
        }

        private static byte[] largestFile(String start, String end) {
            byte[] head = start.getBytes(StandardCharsets.UTF_8);
            byte[] file = Arrays.copyOf(head, SaveFiles.MAX_BYTES);
            Arrays.fill(file, head.length, file.length, (byte) '.');
            System.arraycopy(end.getBytes(StandardCharsets.UTF_8), 0, file, file.length - end.length(), end.length());
            return file;
        }

        private static void refuse(Runnable reader, String limit) {
            assertThatThrownBy(reader::run)
                    .isInstanceOf(InvalidDataException.class)
                    .hasMessageContaining(limit);
        }
    }
}
