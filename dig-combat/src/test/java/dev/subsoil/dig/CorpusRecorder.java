package dev.subsoil.dig;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** Records the corpus of a release. It is run once, against that release's jars, and never overwrites a file. */
final class CorpusRecorder {
    private static final int STEPS = 3000;
    private static final int MIXES_KEPT_ANYWAY = 40;
    private static final int MIXES_TRIED = 400;

    private final List<CorpusCase> cases = new ArrayList<>();
    private final Set<String> reached = new HashSet<>();

    private CorpusRecorder() {}

    public static void main(String[] args) throws IOException {
        CorpusRecorder corpus = new CorpusRecorder();
        corpus.recordPresets();
        corpus.recordMixes();
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(Path.of(args[0]), StandardOpenOption.CREATE_NEW))) {
            CorpusCase.MAPPER.writeValue(out, corpus.cases);
        }
    }

    private void recordPresets() {
        int rules = DigJson.readConfig("{\"extends\": \"saltglow\"}").rules();
        for (String preset : List.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do")) {
            for (String difficulty : List.of("easy", "arcade")) {
                int round = 2 + cases.size();
                String trusted =
                        "{\"extends\": \"%s\", \"rules\": %s, \"difficulty\": \"%s\", \"startRound\": %s, \"lives\": 30}"
                                .formatted(preset, rules, difficulty, round);
                record(preset + " on " + difficulty, trusted, DigJson.readConfig(trusted), round, true);
            }
        }
    }

    /** Every other mix has rules that act at random. */
    private void recordMixes() {
        for (int seed = 0; seed < MIXES_TRIED; seed++) {
            DigCombatConfig config = seed % 2 == 0 ? RandomGames.config(seed) : DrunkRule.addTo(ChaosRule.config(seed));
            if (config.enemies().containsKey("a")
                    && config.rules() == DigPresets.saltglowPreset().rules()) {
                record("mix " + seed, "", config, seed, cases.size() < MIXES_KEPT_ANYWAY);
            }
        }
    }

    /** Saves at the step that has the most that no earlier save had, and keeps a case that adds anything. */
    private void record(String name, String trusted, DigCombatConfig config, long seed, boolean keepAnyway) {
        DigCombat game = DigCombat.createDigCombat(config, CorpusCase.RULES);
        var recorder = Recorder.start(game);
        Set<String> events = new HashSet<>();
        Set<String> news = Set.of();
        DigSnapshot saved = game.snapshot();
        DigCommand[] own =
                config.extensions().isEmpty() ? new DigCommand[0] : new DigCommand[] {DigCommand.of("act", 1)};
        for (DigInput input : RandomGames.withCommands(RandomGames.script(seed, STEPS), seed, own)) {
            game.step(input);
            List<String> kinds =
                    game.drain().stream().map(event -> event.kind().name()).toList();
            if (!kinds.isEmpty() || game.stepCount() % 20 == 0) {
                Set<String> facts = CorpusCase.factsOf(DigJson.write(game.snapshot()));
                facts.removeAll(reached);
                if (facts.size() > news.size() || (news.isEmpty() && game.stepCount() <= 300)) {
                    news = facts;
                    saved = game.snapshot();
                    events.clear();
                    continue;
                }
            }
            events.addAll(kinds);
        }
        boolean addsAnything = reached.addAll(news);
        if (reached.addAll(events) || addsAnything || keepAnyway) {
            var replay = recorder.replay();
            DigCombat loaded = DigCombat.from(saved, CorpusCase.RULES);
            int step = (int) loaded.stepCount();
            List<String> future = CorpusCase.futureOf(loaded, replay.inputs().subList(step, replay.length()));
            cases.add(new CorpusCase(name, trusted, DigJson.write(replay), step, DigJson.write(saved), future));
        }
    }
}
