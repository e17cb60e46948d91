package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.Statistics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a sitting of minesweeper leaves behind. */
final class SittingFiles {
    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the game here on exit, and not in the data folder.")
    private @Nullable Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay on exit.")
    private @Nullable Path record;

    @Option(names = "--csv", paramLabel = "FILE", description = "Add the statistics to a CSV file on exit.")
    private @Nullable Path csv;

    /** Checks these files against each other, and against the inputs that a guard has been told of. */
    void check(FileGuard guard) {
        guard.writes("--save", save, FileKind.MINES_SAVE)
                .writes("--record", record, FileKind.MINES_REPLAY)
                .writes("--csv", csv, FileKind.readBy("a table of statistics", SittingFiles::parse))
                .check();
    }

    /** Returns what the CSV file holds now. A device such as standard output holds nothing. */
    Statistics storedResults() {
        if (csv == null || !Files.isRegularFile(csv) || FileGuard.isStream(csv)) {
            return Statistics.EMPTY;
        }
        return UserFiles.read(csv, SittingFiles::parse);
    }

    private static Statistics parse(byte[] table) {
        String text = SaveFiles.decode(table);
        return text.isBlank() ? Statistics.EMPTY : Statistics.parseCsv(text);
    }

    /** Writes each file, even if another cannot be written. */
    void write(MinesWindow window, Tidings tidings) {
        if (csv != null) {
            Path file = csv;
            String today = LocalDate.now(ZoneId.systemDefault()).toString();
            tidings.attempt(() -> {
                SaveFiles.write(
                        file,
                        storedResults()
                                .plus(window.game().statistics().dated(today))
                                .toCsv());
                window.game().drainStatistics(); // The save need not carry these rows for ever.
            });
        }
        if (save != null) {
            Path file = save;
            tidings.attempt(() -> {
                SaveFiles.write(file, MinesJson.write(window.save()));
                window.keeper().ifPresent(keeper -> keeper.handOver(file));
            });
        }
        if (record != null) {
            Path file = record;
            tidings.attempt(() -> SaveFiles.write(file, MinesJson.write(window.replay())));
        }
    }
}
