package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.console.ProgressBars;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.files.UserFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the metrics of boards, and of the play on them. */
@Command(
        name = "stats",
        sortOptions = false,
        description =
                "Measures boards and games: 3BV, ZiNi, speed and efficiency. Several files or a folder give a table"
                        + " with one row a game. A bad file gets a message, the rest are measured, and the exit status is 2.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class StatsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            converter = InputFile.Name.class,
            description = "A replay, a layout, a save or a position; a folder of them; or - for standard input.")
    private List<InputFile> named;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text, csv or json (default: by the name of --output, or text for one file and csv for more).")
    private @Nullable StatsFormat format;

    @Option(names = "--output", paramLabel = "FILE", description = "Write to a file, in place of standard output.")
    private @Nullable Path output;

    @Option(names = "--code-page", paramLabel = "NAME", converter = CodePage.class, description = CodePage.HELP)
    private Charset codePage = StandardCharsets.ISO_8859_1;

    @Mixin
    private final GridOptions grid = new GridOptions();

    @Option(names = "--quiet", description = "Show no progress bar.")
    private boolean quiet;

    private final List<String> refusals = new ArrayList<>();

    @Override
    public Integer call() {
        Path first = named.get(0).path();
        boolean many = named.size() > 1 || (first != null && Files.isDirectory(first));
        PrintWriter err = command.commandLine().getErr();
        List<Measured> rows = measure(files(), many && !quiet ? err : new PrintWriter(Writer.nullWriter()));
        refusals.forEach(err::println);
        err.flush();
        if (!rows.isEmpty()) {
            write(rows, many);
        }
        return refusals.isEmpty() ? 0 : 2;
    }

    private List<InputFile> files() {
        FileGuard guard = new FileGuard();
        List<InputFile> files = new ArrayList<>();
        for (InputFile file : named) {
            Path path = file.path();
            guard.reads("FILE", path);
            if (path != null && Files.isDirectory(path)) {
                UserFiles.under(path, refusals::add).stream()
                        // The table of an earlier run may lie in the folder that it describes.
                        .filter(found -> output == null || !FileGuard.isSameFile(found, output))
                        .forEach(found -> files.add(InputFile.of(found)));
            } else {
                files.add(file);
            }
        }
        guard.writes("--output", output, FileKind.ofText("a report of mines stats", StatsFormat::wrote))
                .check();
        return files;
    }

    private List<Measured> measure(List<InputFile> files, PrintWriter progress) {
        List<Measured> rows = new ArrayList<>();
        try (ProgressBar bar = ProgressBars.open(progress, "files", files.size())) {
            for (InputFile file : files) {
                try {
                    rows.addAll(Measured.in(file, grid, codePage));
                } catch (SubsoilException refusal) {
                    refusals.add(String.valueOf(refusal.getMessage()));
                }
                bar.step();
            }
        }
        return rows;
    }

    private void write(List<Measured> rows, boolean many) {
        if (output == null) {
            format(many).write(rows, many, command.commandLine().getOut());
        } else {
            StringWriter text = new StringWriter();
            format(many).write(rows, many, new PrintWriter(text));
            SaveFiles.write(output, text.toString());
        }
    }

    private StatsFormat format(boolean many) {
        String name = String.valueOf(output).toLowerCase(Locale.ROOT);
        if (format != null) {
            return format;
        } else if (name.endsWith(".json")) {
            return StatsFormat.JSON;
        }
        return many || name.endsWith(".csv") ? StatsFormat.CSV : StatsFormat.TEXT;
    }
}
