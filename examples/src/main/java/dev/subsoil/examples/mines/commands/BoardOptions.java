package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.solver.Grade;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that make a board's config. Each one that is given overrides the preset or the file. */
final class BoardOptions {
    private static final Map<String, BoardConfig> PRESETS = Map.of(
            "beginner",
            BoardConfig.beginner(),
            "intermediate",
            BoardConfig.intermediate(),
            "expert",
            BoardConfig.expert());
    private static final Pattern ROW_END = Pattern.compile("/|\\R");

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

    @Option(
            names = "--shape",
            paramLabel = "ROWS|FILE",
            description = "The outline, with . for a cell and X for a hole, as in X..X/..../X..X. It gives the size.")
    private @Nullable String shape;

    @Mixin
    private final GridOptions grid = new GridOptions();

    @Option(names = "--guessing", paramLabel = "RULE", description = "luck (the default), fair or strict.")
    private @Nullable Guessing guessing;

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
        return laysMines() || grid.anyGiven() || guessing != null;
    }

    /** Returns whether a flag was given that a supplied layout leaves no room for. */
    boolean laysMines() {
        return noGuess
                || Stream.of(base, columns, rows, shape, mines, firstClick, minGrade, maxGrade, minBbbv, maxBbbv, seed)
                        .anyMatch(Objects::nonNull);
    }

    /** Returns the preset's or the file's config, which has a seed only if the player named one. */
    BoardConfig config() {
        return applyTo(base());
    }

    /** Returns the config with a seed that is short enough to type again. */
    BoardConfig seededConfig() {
        BoardConfig config = config();
        return config.withSeed(config.seed().orElseGet(() -> new Random().nextLong(1_000_000_000_000L)));
    }

    /** Returns the config file, if one was named. */
    @Nullable
    Path configFile() {
        return base == null || PRESETS.containsKey(base.toLowerCase(Locale.ROOT))
                ? null
                : new InputFile.Name().convert(base).path();
    }

    BoardConfig applyTo(BoardConfig given) {
        BoardConfig shaped = shape == null ? given : given.withShape(shapeRows(shape));
        if (!shaped.shape().isEmpty() && (columns != null || rows != null)) {
            throw new SubsoilException("a shape gives the board's size; leave out --columns and --rows");
        }
        BoardConfig.Builder config = grid.applyTo(shaped).toBuilder();
        Optional.ofNullable(guessing).ifPresent(config::guessing);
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
        BoardConfig preset = base == null ? BoardConfig.defaults() : PRESETS.get(base.toLowerCase(Locale.ROOT));
        Path file = configFile();
        if (preset != null) {
            return preset;
        } else if (file == null || !Files.exists(file)) {
            throw new SubsoilException("\"" + base + "\" is not beginner, intermediate, expert or a file that exists");
        }
        MinesFile content = InputFile.of(file).read();
        if (content instanceof MinesFile.OfConfig given) {
            return given.config();
        }
        throw InputFile.of(file).wrongKind(content, "a JSON config");
    }

    private static List<String> shapeRows(String shape) {
        Path file = new InputFile.Name().convert(shape).path();
        String text = file != null && Files.isRegularFile(file) ? UserFiles.readText(file, rows -> rows) : shape;
        return ROW_END.splitAsStream(text.strip())
                .map(String::strip)
                .filter(row -> !row.isEmpty())
                .toList();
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
