package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a config from a text or from a chain of files, and traces each problem to the text that is at fault. */
public final class ConfigReader {
    private static final int MOST_FILES = 32;
    private static final Pattern ROUND_PATH = Pattern.compile("(?<!\\w)rounds\\[(\\d{1,4})]");

    /** The text that was asked for comes first, and then each that the one before extends. */
    private final List<Source> sources = new ArrayList<>();
    /** Where the runs of rounds came from, the last run first. Those of a preset are not among them. */
    private final List<Run> runs = new ArrayList<>();

    private record Run(Source source, String key, int first) {}

    private ConfigReader() {}

    public static DigCombatConfig read(String text, BiConsumer<DigCombatConfig, Problems> check) {
        ConfigReader reader = new ConfigReader();
        reader.sources.add(new Source("", text));
        return reader.merge(check);
    }

    /** Tells of each file before it is opened. */
    public static DigCombatConfig read(Path file, Consumer<Path> onFile, BiConsumer<DigCombatConfig, Problems> check) {
        ConfigReader reader = new ConfigReader();
        List<Path> files = new ArrayList<>(List.of(file));
        onFile.accept(file);
        Source source = Source.of(file);
        reader.sources.add(source);
        while (ConfigMerge.extendsAFile(source.tree)) {
            source = base(source, files, onFile);
            if (source == null) {
                throw reader.refusal();
            }
            reader.sources.add(source);
        }
        return reader.merge(check);
    }

    /** Opens the file that the last one extends, or else reports why not and returns null. */
    private static @Nullable Source base(Source source, List<Path> files, Consumer<Path> onFile) {
        String name = source.tree.get(ConfigMerge.EXTENDS).asText();
        Place at = source.root.key(ConfigMerge.EXTENDS);
        try {
            Path base = files.get(files.size() - 1).resolveSibling(name);
            onFile.accept(base);
            boolean exists = Files.isRegularFile(base);
            boolean repeated = exists && isAmong(base, files);
            files.add(base);
            if (!exists) {
                at.problem(
                        ConfigMerge.looksLikeAFile(name)
                                ? Words.quote(name) + " is not a preset, and there is no file " + base
                                : Words.unknown(name, "a file or a preset", Presets.NAMES));
            } else if (repeated) {
                at.problem("these files extend each other in a cycle: "
                        + files.stream().map(Path::toString).collect(Collectors.joining(" -> ")));
            } else if (files.size() > MOST_FILES) {
                at.problem("a config can be spread over " + MOST_FILES + " files, and this is one more");
            } else if (!Files.isReadable(base)) {
                at.problem(base + " cannot be read; check its permissions");
            } else {
                return Source.of(base);
            }
        } catch (InvalidPathException | IOException e) {
            at.problem(Words.quote(name) + " is not a preset, nor a file that this system can open");
        }
        return null;
    }

    private static boolean isAmong(Path file, List<Path> files) throws IOException {
        for (Path other : files) {
            if (Files.isSameFile(file, other)) {
                return true;
            }
        }
        return false;
    }

    private DigCombatConfig merge(BiConsumer<DigCombatConfig, Problems> check) {
        ConfigMerge merge = new ConfigMerge();
        Source lowest = sources.get(sources.size() - 1);
        if (!merge.begin(lowest.tree, lowest.root, sources.size() == 1)) {
            throw refusal();
        }
        for (int i = sources.size() - 1; i >= 0; i--) {
            Source source = sources.get(i);
            if (!ConfigMerge.isConfig(source.tree, source.root)) {
                throw refusal();
            }
            merge.apply(source.tree, source.root);
            noteRounds(source, merge.tree().path(ConfigMerge.ROUNDS).size());
        }
        Problems problems = new Problems();
        DigCombatConfig config = ConfigFile.WHOLE.checkedEvenIfFaulty(check).read(merge.tree(), Place.root(problems));
        problems.list().forEach(this::trace);
        if (sources.stream().anyMatch(source -> !source.problems.isEmpty())) {
            throw refusal();
        }
        return config;
    }

    private void noteRounds(Source source, int roundsSoFar) {
        if (source.tree.has(ConfigMerge.ROUNDS)) {
            runs.clear();
            runs.add(new Run(source, ConfigMerge.ROUNDS, 0));
        }
        if (source.tree.get(ConfigMerge.ADD_ROUNDS) instanceof ArrayNode added) {
            runs.add(0, new Run(source, ConfigMerge.ADD_ROUNDS, roundsSoFar - added.size()));
        }
    }

    /** Hands a problem of the merged config to the text that said the most of its path, or to the first of those. */
    private void trace(Problem problem) {
        Matcher round = ROUND_PATH.matcher(problem.path());
        Run run = round.lookingAt() ? runOf(round) : null;
        Source owner = sources.get(0);
        for (Source source : sources) {
            owner = source.reach(problem.path()) > owner.reach(problem.path()) ? source : owner;
        }
        (run == null ? owner : run.source()).problems.add(asWritten(problem.path()), asWritten(problem.message()));
    }

    /** Names each added round as its file does. */
    private String asWritten(String text) {
        StringBuilder written = new StringBuilder();
        int done = 0;
        for (Matcher round = ROUND_PATH.matcher(text); round.find(); ) {
            Run run = runOf(round);
            if (run != null) {
                written.append(text, done, round.start())
                        .append(run.key() + "[" + (Integer.parseInt(round.group(1)) - run.first()) + "]");
                done = round.end();
            }
        }
        return written.append(text, done, text.length()).toString();
    }

    private @Nullable Run runOf(Matcher round) {
        int index = Integer.parseInt(round.group(1));
        return runs.stream().filter(run -> run.first() <= index).findFirst().orElse(null);
    }

    private InvalidDataException refusal() {
        List<Problem> problems = new ArrayList<>();
        sources.forEach(source -> problems.addAll(source.report()));
        return new InvalidDataException(problems);
    }
}
