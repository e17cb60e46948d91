package dev.subsoil.examples.menu;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.examples.dig.Games;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The best scores of one game. A score is a replay file and nothing else, and it is verified whenever it is shown. */
final class ScoreTable<I, S> {
    /** What a table needs to know of its game. */
    interface Scoring<I, S> {
        List<String> levels();

        Replay<I, S> read(String json);

        String write(Replay<I, S> replay);

        /** Returns a new game made from the menu's own config. Of a replay's start it takes only the seed. */
        Simulation<I, ?, S> trusted(String level, S start);

        /** Returns whether a result is one to rank. */
        boolean counts(Outcome outcome);

        Comparator<Long> bestFirst();
    }

    /** A replay and the file that holds it. */
    record Score<I, S>(Path file, Replay<I, S> replay) {
        long value() {
            return replay.outcome().score();
        }
    }

    private final Folder folder;
    private final Scoring<I, S> scoring;

    ScoreTable(Folder folder, Scoring<I, S> scoring) {
        this.folder = folder;
        this.scoring = scoring;
    }

    /** Returns the best scores that verify. Of two that are equal, the older stands higher. */
    List<Score<I, S>> best(String level, Consumer<String> problems) {
        return folder.within(level).files(problems).stream()
                .flatMap(file ->
                        Folder.attempt(() -> new Score<>(file, Games.read(file, scoring::read)), problems).stream())
                .sorted(Comparator.comparing(Score::value, scoring.bestFirst()))
                .filter(score -> holds(level, score, problems))
                .limit(Records.ROWS)
                .toList();
    }

    /** Stores a finished game if it verifies and earns a place, and says what became of it. No file is ever removed. */
    String offer(Replay<I, S> replay) {
        if (replay.startsFromSave()) {
            return "That game is not ranked, as its recording does not go back to its start.";
        }
        for (String level : scoring.levels()) {
            if (verify(level, replay).isVerified()) {
                return rank(level, replay);
            }
        }
        return "That game is not ranked, as it does not verify under any of the menu's settings.";
    }

    private String rank(String level, Replay<I, S> replay) {
        long value = replay.outcome().score();
        List<Score<I, S>> best = best(level, shownInTheMenu -> {});
        if (best.stream().anyMatch(other -> other.replay().checksums().equals(replay.checksums()))) {
            return "That game is ranked already.";
        }
        long place = 1
                + best.stream()
                        .filter(other -> scoring.bestFirst().compare(other.value(), value) <= 0)
                        .count();
        if (place > Records.ROWS) {
            return "That game is not among the best " + Records.ROWS + " on " + level + ".";
        }
        SaveFiles.write(folder.within(level).newFile("replay"), scoring.write(replay));
        return place == 1 ? "That is your best on " + level + "!" : "That is number " + place + " on " + level + ".";
    }

    private boolean holds(String level, Score<I, S> score, Consumer<String> problems) {
        Optional<Verdict> verdict = Folder.attempt(() -> verify(level, score.replay()), problems);
        if (verdict.isEmpty()) {
            return false;
        } else if (!verdict.get().isVerified()) {
            problems.accept(score.file() + " does not verify: " + verdict.get().message());
            return false;
        } else if (!scoring.counts(verdict.get().outcome())) {
            problems.accept(score.file() + " is no score: it ends as "
                    + verdict.get().outcome().status());
            return false;
        }
        return true;
    }

    private Verdict verify(String level, Replay<I, S> replay) {
        return replay.verify(scoring.trusted(level, replay.start()));
    }
}
