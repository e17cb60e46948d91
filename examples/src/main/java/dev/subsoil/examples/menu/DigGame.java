package dev.subsoil.examples.menu;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.Games;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.dig.window.ReplaySession;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** A dig game in the menu: a preset or a config file. */
final class DigGame implements MenuGame, ScoreTable.Scoring<DigInput, DigSnapshot> {
    private static final int PREVIEW_ROUND = 3;
    private static final int PREVIEW_STEPS = 7 * DigCombat.STEPS_PER_SECOND;

    /** How the menu presents a game. */
    record Cover(String title, String blurb, Consumer<Pen> icon) {}

    private final Cover cover;
    private final LongFunction<DigCombatConfig> configOfSeed;
    private final Saves saves;
    private final List<Path> otherSaves;
    private final ScoreTable<DigInput, DigSnapshot> scores;

    DigGame(Cover cover, LongFunction<DigCombatConfig> configOfSeed, Folder folder, List<Path> otherSaves) {
        this.cover = cover;
        this.configOfSeed = configOfSeed;
        this.saves = new Saves(folder.within("saves"));
        this.otherSaves = otherSaves;
        this.scores = new ScoreTable<>(folder.within("scores"), this);
    }

    @Override
    public String title() {
        return cover.title();
    }

    @Override
    public String blurb() {
        return cover.blurb();
    }

    @Override
    public List<String> levels() {
        return List.of("easy", "normal", "arcade");
    }

    @Override
    public void drawIcon(Pen pen) {
        cover.icon().accept(pen);
    }

    @Override
    public void drawPreview(Picture picture) {
        DigCombatConfig config = configOfSeed.apply(1);
        DigCombat game = DigCombat.createDigCombat(
                config.withStartRound(Math.min(PREVIEW_ROUND, config.rounds().size())), ClassPathRules.all());
        Bot bot = Bot.human(0, 1);
        while (game.stepCount() < PREVIEW_STEPS && game.status() != DigStatus.GAME_OVER) {
            game.step(bot.next(game));
        }
        new Renderer().draw(picture, game, 1, Caption.of(title(), ""));
    }

    @Override
    public Sitting play(String level, long seed) {
        return open(start(level, seed));
    }

    @Override
    public Records records(String level) {
        List<String> problems = new ArrayList<>();
        List<Records.Row> saved = saves.newest(otherSaves, this::describe, problems::add);
        List<Records.Row> best =
                scores.best(level, problems::add).stream().map(this::describe).toList();
        return new Records(saved, best, problems, true);
    }

    DigKeeper start(String level, long seed) {
        return new DigKeeper(new LiveSession(title(), newGame(level, seed), saves.quickSave()), null, saves, scores);
    }

    DigKeeper resume(Path save) {
        DigCombat game = DigCombat.from(Games.read(save, DigJson::readSnapshot), ClassPathRules.all());
        LiveSession session = new LiveSession(title(), game, saves.quickSave());
        session.resumeRecordingOf(save);
        session.pause();
        return new DigKeeper(session, save, saves, scores);
    }

    @Override
    public Replay<DigInput, DigSnapshot> read(String json) {
        return DigJson.readReplay(json);
    }

    @Override
    public String write(Replay<DigInput, DigSnapshot> replay) {
        return DigJson.write(replay);
    }

    @Override
    public DigCombat trusted(String level, DigSnapshot start) {
        return newGame(level, start.config().seed());
    }

    @Override
    public boolean counts(Outcome outcome) {
        return outcome.status().startsWith("game-over");
    }

    @Override
    public Comparator<Long> bestFirst() {
        return Comparator.reverseOrder();
    }

    private DigCombat newGame(String level, long seed) {
        DigDifficulty difficulty = DigDifficulty.valueOf(level.toUpperCase(Locale.ROOT));
        return DigCombat.createDigCombat(configOfSeed.apply(seed).withDifficulty(difficulty), ClassPathRules.all());
    }

    private static Sitting open(DigKeeper keeper) {
        return new Sitting(DigWindow.open(keeper.session()), keeper::leave);
    }

    private Records.Row describe(Path save) {
        DigSnapshot snapshot = Games.read(save, DigJson::readSnapshot);
        String level = snapshot.config().difficulty() instanceof DigDifficulty named
                ? ", " + named.name().toLowerCase(Locale.ROOT)
                : "";
        return new Records.Row(
                "Round " + snapshot.state().round(),
                points(snapshot.state().score()) + " points" + level,
                Folder.writtenAt(save),
                () -> open(resume(save)));
    }

    private Records.Row describe(ScoreTable.Score<DigInput, DigSnapshot> score) {
        Replay<DigInput, DigSnapshot> replay = score.replay();
        return new Records.Row(
                points(score.value()),
                "seed " + replay.start().config().seed()
                        + (replay.outcome().status().endsWith("-after-continue") ? ", continued" : "")
                        + (replay.wasRewound() ? ", rewound" : ""),
                Folder.writtenAt(score.file()),
                () -> new Sitting(DigWindow.open(new ReplaySession(title() + " replay", replay)), Tidings::new));
    }

    private static String points(long score) {
        return String.format(Locale.ROOT, "%,d", score);
    }
}
