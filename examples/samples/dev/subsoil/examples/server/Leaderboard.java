package dev.subsoil.examples.server;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Replay;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The ranked scores of one game. Each has a file of its own, beside the replay that proved it. */
final class Leaderboard<I, S> {
    private static final int PLACES_SHOWN = 10;
    private static final int LONGEST_NAME = 24;

    /** These would break a line, or turn the text around a name back to front. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    /**
     * A line of the table.
     *
     * @param number counts the entries as they came, so that of two equal scores the earlier stands higher
     */
    record Entry(
            @JsonProperty(required = true) String name,
            @JsonProperty(required = true) long score,
            @JsonProperty(required = true) int number) {}

    private final Contest<I, S> contest;
    private final Path folder;
    private final Comparator<Entry> order;
    private final List<Entry> entries = new ArrayList<>();

    /** Reads the scores so far. A file that is damaged is reported, and left where it is. */
    Leaderboard(Contest<I, S> contest, Path folder, Consumer<String> problems) {
        this.contest = contest;
        this.folder = folder;
        this.order = Comparator.comparing(Entry::score, contest.bestFirst()).thenComparing(Entry::number);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Files.createDirectories(folder), "*.score.json")) {
            for (Path file : files) {
                entryIn(file)
                        .ifPresentOrElse(
                                entries::add,
                                () -> problems.accept(
                                        file + " is left out: it must hold a name, a score and a number, as JSON"));
            }
        } catch (IOException failure) {
            throw new SubsoilException(
                    "cannot keep scores in " + folder + ": it must be a folder that you may write", failure);
        }
        entries.sort(order);
    }

    synchronized List<Entry> best() {
        return entries.stream().limit(PLACES_SHOWN).toList();
    }

    /** Lists the score that a replay proves, and returns its place, from 1. */
    synchronized int submit(String player, byte[] upload) throws JsonProcessingException {
        String name = checked(player);
        Replay<I, S> replay = read(upload);
        Ranking ranking = contest.rank().apply(replay);
        if (!ranking.isRanked()) {
            throw new Refusal(Refusal.NOT_RANKED, ranking.message());
        }
        UUID id = UUID.nameUUIDFromBytes(contest.identity().apply(replay).getBytes(StandardCharsets.UTF_8));
        Path file = folder.resolve(id + ".score.json");
        if (Files.exists(file)) {
            throw new Refusal(Refusal.COUNTED_ALREADY, "this game has been counted already");
        }
        int number = 1 + entries.stream().mapToInt(Entry::number).max().orElse(0);
        Entry entry = new Entry(name, ranking.score().orElseThrow(), number);
        SaveFiles.write(folder.resolve(id + ".replay.json"), upload);
        SaveFiles.write(file, JSON.writeValueAsBytes(entry));
        entries.add(entry);
        entries.sort(order);
        return entries.indexOf(entry) + 1;
    }

    private static Optional<Entry> entryIn(Path file) {
        try {
            return Optional.ofNullable(JSON.readValue(SaveFiles.read(file), Entry.class));
        } catch (JsonProcessingException | SubsoilException damaged) {
            return Optional.empty();
        }
    }

    private Replay<I, S> read(byte[] upload) {
        try {
            return contest.read().apply(SaveFiles.decode(upload));
        } catch (InvalidDataException unreadable) {
            throw new Refusal(Refusal.BAD_REQUEST, "the replay cannot be read: " + unreadable.getMessage());
        }
    }

    private static String checked(String player) {
        String name = Normalizer.normalize(player, Normalizer.Form.NFC).strip();
        int length = name.codePointCount(0, name.length());
        if (!VISIBLE.matcher(name).find()) {
            throw new Refusal(Refusal.BAD_REQUEST, "the name is blank; give 1 to " + LONGEST_NAME + " characters");
        } else if (length > LONGEST_NAME) {
            throw new Refusal(
                    Refusal.BAD_REQUEST, "the name has " + length + " characters; it may have up to " + LONGEST_NAME);
        } else if (CONTROLS.matcher(name).find()) {
            throw new Refusal(Refusal.BAD_REQUEST, "the name has a control character; give one line of plain text");
        }
        return name;
    }
}
