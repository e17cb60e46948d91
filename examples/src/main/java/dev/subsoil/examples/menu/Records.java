package dev.subsoil.examples.menu;

import dev.subsoil.core.Objection;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Sitting;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What is stored of one game in one setup.
 *
 * @param saves the newest first
 * @param table the name of the table of scores, unless the setup has none
 * @param scores the best first
 * @param problems a message for each file that could not be used
 */
record Records(List<Save> saves, Optional<String> table, List<Row> scores, List<String> problems) {
    /** A save to carry on, or a score to watch. */
    record Row(String heading, String detail, Instant written, Supplier<Sitting> open) {}

    /** The row of a save, and what takes it off the list and returns where it went. */
    record Save(Row row, Supplier<Path> remove) {}

    /** Describes each save and each score that can be read. */
    static <I, S> Records read(
            Saves saves,
            Function<Path, Row> ofSave,
            Optional<ScoreTable<I, S>> table,
            Function<ScoreTable.Score<I, S>, Row> ofScore) {
        List<String> problems = new ArrayList<>();
        List<Save> saved = list(saves, ofSave, problems::add);
        List<Row> best = table.stream()
                .flatMap(scores -> scores.best(problems::add).stream())
                .map(ofScore)
                .toList();
        return new Records(saved, table.map(ScoreTable::name), best, problems);
    }

    /** Describes each save that can be read. */
    static List<Save> list(Saves saves, Function<Path, Row> describe, Consumer<String> problems) {
        return saves.newestFirst(problems).stream()
                .flatMap(file ->
                        Folder.attempt(() -> new Save(describe.apply(file), () -> saves.remove(file)), problems)
                                .stream())
                .toList();
    }

    /** Puts before a score's detail what a reader of the table should know of it, as that must not be cut off. */
    static String marked(ScoreTable.Score<?, ?> score, String detail) {
        List<String> words = new ArrayList<>();
        score.olderEdition().ifPresent(edition -> words.add("edition " + edition));
        Stream.of(Objection.CONTINUED, Objection.REWOUND, Objection.PAUSED)
                .filter(score.ranking().waived()::contains)
                .forEach(mark -> words.add(mark.name().toLowerCase(Locale.ROOT)));
        words.add(detail);
        return String.join(", ", words);
    }
}
