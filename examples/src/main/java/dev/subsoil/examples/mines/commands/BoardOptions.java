package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.solver.Grade;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that make a board's config. Each one that is given overrides the preset or the file. */
final class BoardOptions {
    @Option(
            names = {"--config", "--preset"},
            paramLabel = "NAME|FILE",
            description = "beginner, intermediate, expert or a JSON config.")
    private @Nullable String base;

    @Option(
            names = {"--columns", "--width"},
            paramLabel = "N",
            description = "Cells across (default: 10).")
    private @Nullable Integer columns;

    @Option(
            names = {"--rows", "--height"},
            paramLabel = "N",
            description = "Cells down (default: 10).")
    private @Nullable Integer rows;

    @Option(names = "--mines", paramLabel = "N", description = "The number of mines (default: a fifth of the cells).")
    private @Nullable Integer mines;

    @Option(names = "--first-click", paramLabel = "POLICY", description = "safe (the default), opening or unprotected.")
    private @Nullable FirstClick firstClick;

    @Option(names = "--no-guess", description = "Lay only boards that deduction can finish.")
    private boolean noGuess;

    @Option(
            names = "--min-grade",
            paramLabel = "GRADE",
            converter = GradeName.class,
            description = "A grade that the board must need: single, pair, region or mine-count. Implies --no-guess.")
    private @Nullable Grade minGrade;

    @Option(
            names = "--max-grade",
            paramLabel = "GRADE",
            converter = GradeName.class,
            description = "The hardest deduction needed: single, pair, region or mine-count. Implies --no-guess.")
    private @Nullable Grade maxGrade;

    @Option(names = "--min-bbbv", paramLabel = "N", description = "The least 3BV that a board may have.")
    private @Nullable Integer minBbbv;

    @Option(names = "--max-bbbv", paramLabel = "N", description = "The greatest 3BV that a board may have.")
    private @Nullable Integer maxBbbv;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the layouts (default: the config file's, or a fresh one).")
    private @Nullable Long seed;

    boolean anyGiven() {
        return noGuess
                || Stream.of(base, columns, rows, mines, firstClick, minGrade, maxGrade, minBbbv, maxBbbv, seed)
                        .anyMatch(Objects::nonNull);
    }

    BoardConfig config() {
        BoardConfig.Builder config = base().toBuilder();
        Optional.ofNullable(columns).ifPresent(config::width);
        Optional.ofNullable(rows).ifPresent(config::height);
        Optional.ofNullable(mines).ifPresent(config::mines);
        Optional.ofNullable(firstClick).ifPresent(config::firstClick);
        Optional.ofNullable(minGrade).ifPresent(config::minGrade);
        Optional.ofNullable(maxGrade).ifPresent(config::maxGrade);
        Optional.ofNullable(minBbbv).ifPresent(config::minBbbv);
        Optional.ofNullable(maxBbbv).ifPresent(config::maxBbbv);
        Optional.ofNullable(seed).ifPresent(config::seed);
        return noGuess || minGrade != null || maxGrade != null
                ? config.noGuess(true).build()
                : config.build();
    }

    private BoardConfig base() {
        long fresh = new Random().nextLong(1_000_000_000_000L);
        if (base == null) {
            return BoardConfig.defaults().withSeed(fresh);
        }
        return switch (base.toLowerCase(Locale.ROOT)) {
            case "beginner" -> BoardConfig.beginner().withSeed(fresh);
            case "intermediate" -> BoardConfig.intermediate().withSeed(fresh);
            case "expert" -> BoardConfig.expert().withSeed(fresh);
            default -> {
                BoardConfig given = read(Path.of(base));
                yield given.withSeed(given.seed().orElse(fresh));
            }
        };
    }

    private static BoardConfig read(Path file) {
        if (!Files.exists(file)) {
            throw new SubsoilException("\"" + file + "\" is not beginner, intermediate, expert or a file that exists");
        }
        MinesFile content = InputFiles.read(file);
        if (content instanceof MinesFile.OfConfig given) {
            return given.config();
        }
        throw InputFiles.wrongKind(file, content, "a JSON config");
    }

    static final class GradeName implements ITypeConverter<Grade> {
        @Override
        public Grade convert(String name) {
            return Arrays.stream(Grade.values())
                    .filter(grade ->
                            grade != Grade.GUESS && Labels.word(grade).equalsIgnoreCase(name.replace('_', '-')))
                    .findFirst()
                    .orElseThrow(() ->
                            new TypeConversionException("\"" + name + "\" is not single, pair, region or mine-count"));
        }
    }
}
