package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.Statistics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The files that a sitting of minesweeper leaves behind. */
final class SittingFiles {
    @Option(names = "--save", paramLabel = "FILE", description = "Save the game on exit, with its recording beside it.")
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

    boolean writesReplay() {
        return record != null;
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
    void write(MinesWindow window) {
        List<String> failures = new ArrayList<>();
        attempt(
                save,
                failures,
                file -> Recordings.save(
                        file, MinesJson.write(window.game().snapshot()), () -> MinesJson.write(window.replay())));
        attempt(csv, failures, file -> {
            String today = LocalDate.now(ZoneId.systemDefault()).toString();
            SaveFiles.write(
                    file,
                    storedResults()
                            .plus(window.game().statistics().dated(today))
                            .toCsv());
        });
        attempt(record, failures, file -> SaveFiles.write(file, MinesJson.write(window.replay())));
        if (!failures.isEmpty()) {
            throw new SubsoilException(String.join("\n", failures));
        }
    }

    private static void attempt(@Nullable Path file, List<String> failures, Consumer<Path> writer) {
        try {
            if (file != null) {
                writer.accept(file);
            }
        } catch (SubsoilException failure) {
            failures.add(String.valueOf(failure.getMessage()));
        }
    }
}
