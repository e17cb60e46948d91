package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.BoardConfig;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags for how a board is played, where {@link BoardOptions} says how it is laid. */
final class RuleOptions {
    @Option(
            names = "--start",
            paramLabel = "X,Y",
            converter = CellName.class,
            description = "Open each board at this cell, from 0,0. The timer waits for the first move.")
    private @Nullable Cell start;

    @Option(names = "--lives", paramLabel = "N", description = "How many mines it takes to lose (default: 1).")
    private @Nullable Integer lives;

    @Option(names = "--auto-flag", description = "Flag the neighbours of a number when they must all be mines.")
    private boolean autoFlag;

    @Option(names = "--question-marks", description = "A flag turns into a question mark before it clears.")
    private boolean questionMarks;

    @Option(names = "--hide-mines", description = "After a loss, show only the mine that went off.")
    private boolean hideMines;

    @Option(names = "--no-pause", description = "Forbid pauses.")
    private boolean noPause;

    @Option(
            names = "--mode",
            paramLabel = "NAME",
            description = "The name under which the statistics group these games.")
    private @Nullable String mode;

    boolean anyGiven() {
        return autoFlag
                || questionMarks
                || hideMines
                || noPause
                || Stream.of(start, lives, mode).anyMatch(Objects::nonNull);
    }

    boolean hasStart() {
        return start != null;
    }

    BoardConfig applyTo(BoardConfig base) {
        BoardConfig.Builder config = base.toBuilder()
                .autoFlag(base.autoFlag() || autoFlag)
                .questionMarks(base.questionMarks() || questionMarks)
                .hideMines(base.hideMines() || hideMines)
                .allowPause(base.allowPause() && !noPause);
        Optional.ofNullable(start).ifPresent(config::start);
        Optional.ofNullable(lives).ifPresent(config::lives);
        Optional.ofNullable(mode).ifPresent(config::mode);
        return config.build();
    }

    static final class CellName implements ITypeConverter<Cell> {
        private static final Pattern PAIR = Pattern.compile("\\(?\\s*(\\d{1,9})\\s*,\\s*(\\d{1,9})\\s*\\)?");

        @Override
        public Cell convert(String text) {
            return parse(text)
                    .orElseThrow(() -> new TypeConversionException(
                            "\"" + text + "\" is not a cell; write its column and its row, as in 8,8"));
        }

        static Optional<Cell> parse(String text) {
            Matcher pair = PAIR.matcher(text);
            return pair.matches()
                    ? Optional.of(Cell.of(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))))
                    : Optional.empty();
        }
    }
}
