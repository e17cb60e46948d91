package dev.subsoil.examples.keeping;

import dev.subsoil.core.Objection;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.files.UserFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The best scores of one game in one setup. A score is a replay file and nothing else, and it is ranked afresh whenever it
 * is shown. Scores of older editions of the rules compete only with each other.
 */
public final class ScoreTable<I, S> {
    private static final int PLACES = 5;

    /** What a table needs to know of its game. */
    public interface Scoring<I, S> {
        Replay<I, S> read(String json);

        String write(Replay<I, S> replay);

        /** Returns what the table does not mind. */
        Set<Objection> allowed();

        Comparator<Long> bestFirst();
    }

    /** Makes a new game from the program's own config. Of a replay's start it takes no more than the seed. */
    public interface Trusted<I, S> {
        Simulation<I, ?, S> game(S start, OptionalInt olderEdition);
    }

    /**
     * A ranked replay and the file that holds it.
     *
     * @param olderEdition the edition that it was played under, if the game now plays otherwise
     */
    public record Score<I, S>(Path file, Replay<I, S> replay, Ranking ranking, OptionalInt olderEdition) {
        public long value() {
            return ranking.score().orElseThrow();
        }
    }

    /**
     * Where a finished game stands.
     *
     * @param words its place, or why it has none
     * @param best the best score that the table holds already
     */
    public record Standing(boolean earnsPlace, String words, OptionalLong best) {}

    private record Claim<I, S>(Path file, Replay<I, S> replay) {}

    private final Folder folder;
    private final String name;
    private final Scoring<I, S> scoring;
    private final Trusted<I, S> trusted;

    /** Takes the game's own folder, and a name such as {@code normal} or {@code easy, 2 players}. */
    public ScoreTable(Folder home, String name, Scoring<I, S> scoring, Trusted<I, S> trusted) {
        this.folder = home.within("scores").within(name.replaceAll("[^\\p{L}\\d]+", "-"));
        this.name = name;
        this.scoring = scoring;
        this.trusted = trusted;
    }

    public String name() {
        return name;
    }

    /** Returns the best scores, and after them those of older editions. Of two that are equal, the older stands higher. */
    public List<Score<I, S>> best(Consumer<String> problems) {
        List<Claim<I, S>> claims = folder.files(problems).stream()
                .flatMap(file ->
                        Folder.attempt(() -> new Claim<>(file, UserFiles.readText(file, scoring::read)), problems)
                                .stream())
                .sorted(Comparator.comparing(claim -> claim.replay().outcome().score(), scoring.bestFirst()))
                .toList();
        List<Score<I, S>> current = new ArrayList<>();
        List<Score<I, S>> older = new ArrayList<>();
        for (Claim<I, S> claim : claims) {
            try {
                OptionalInt edition = olderEdition(claim.replay());
                List<Score<I, S>> list = edition.isPresent() ? older : current;
                if (list.size() < PLACES) {
                    admit(
                            new Score<>(claim.file(), claim.replay(), rank(claim.replay(), edition), edition),
                            list,
                            problems);
                }
            } catch (SubsoilException failure) {
                problems.accept(String.valueOf(failure.getMessage()));
            }
        }
        current.addAll(older);
        return current;
    }

    /** Stores a finished game if it is ranked and earns a place, and says what became of it. No file is ever removed. */
    public String offer(Replay<I, S> replay) {
        Standing standing = standing(replay);
        if (standing.earnsPlace()) {
            SaveFiles.write(folder.newFile("replay"), scoring.write(replay));
        }
        return standing.words();
    }

    /** Says what would become of a finished game, and stores nothing. */
    public Standing standing(Replay<I, S> replay) {
        OptionalInt edition = olderEdition(replay);
        Ranking ranking = rank(replay, edition);
        List<Score<I, S>> rivals = best(shownInTheMenu -> {}).stream()
                .filter(rival -> rival.olderEdition().isPresent() == edition.isPresent())
                .toList();
        OptionalLong best = rivals.stream().mapToLong(Score::value).findFirst();
        if (!ranking.isRanked()) {
            String words = replay.startsFromSave() && !ranking.verdict().isVerified()
                    ? "That game is not ranked: its recording does not go back to its start."
                    : "That game is " + ranking.message() + ".";
            return new Standing(false, words, best);
        } else if (rivals.stream().anyMatch(rival -> rival.replay().checksums().equals(replay.checksums()))) {
            return new Standing(false, "That game is ranked already.", best);
        }
        long value = ranking.score().orElseThrow();
        long place = 1
                + rivals.stream()
                        .filter(rival -> scoring.bestFirst().compare(rival.value(), value) <= 0)
                        .count();
        String where = " on " + name + (edition.isPresent() ? " under the older rules" : "");
        if (place > PLACES) {
            return new Standing(false, "That game is not among the best " + PLACES + where + ".", best);
        }
        return new Standing(
                true, place == 1 ? "That is your best" + where + "!" : "That is number " + place + where + ".", best);
    }

    /** Earlier releases stored scores of 0, which are no fault of the file. */
    private void admit(Score<I, S> score, List<Score<I, S>> list, Consumer<String> problems) {
        if (score.ranking().isRanked()) {
            list.add(score);
        } else if (!score.ranking().objections().equals(Set.of(Objection.ZERO_SCORE))) {
            problems.accept(score.file() + " is " + score.ranking().message());
        }
    }

    private OptionalInt olderEdition(Replay<I, S> replay) {
        Simulation<I, ?, S> game =
                trusted.game(replay.start(), OptionalInt.empty()).copyToVerify(replay.start(), scoring.allowed());
        int edition = game.editionOf(replay.start());
        return edition < game.edition() ? OptionalInt.of(edition) : OptionalInt.empty();
    }

    private Ranking rank(Replay<I, S> replay, OptionalInt olderEdition) {
        return replay.rank(
                trusted.game(replay.start(), olderEdition), scoring.allowed().toArray(Objection[]::new));
    }
}
