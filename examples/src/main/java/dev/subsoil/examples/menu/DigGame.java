package dev.subsoil.examples.menu;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.dig.view.Renderer;
import dev.subsoil.examples.dig.window.DigShelf;
import dev.subsoil.examples.dig.window.DigWindow;
import dev.subsoil.examples.dig.window.KeptGame;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.dig.window.ReplaySession;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** A dig game in the menu: a preset or a config file. */
final class DigGame implements MenuGame {
    static final Setting DIFFICULTY = new Setting("Difficulty", List.of("easy", "normal", "arcade"), 1);

    private static final int PREVIEW_ROUND = 3;
    private static final int PREVIEW_STEPS = 7 * DigCombat.STEPS_PER_SECOND;

    /** How the menu presents a game. */
    record Cover(String title, String blurb, Consumer<Pen> icon) {}

    private final Cover cover;
    private final DigShelf shelf;

    DigGame(Cover cover, DigShelf shelf) {
        this.cover = cover;
        this.shelf = shelf;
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
    public Setting difficulty() {
        return DIFFICULTY;
    }

    @Override
    public void drawIcon(Pen pen) {
        cover.icon().accept(pen);
    }

    @Override
    public void drawPreview(Picture picture) {
        DigCombatConfig config = shelf.config(1);
        DigCombat game = DigCombat.createDigCombat(
                config.withStartRound(Math.min(PREVIEW_ROUND, config.rounds().size())), ClassPathRules.all());
        Bot bot = Bot.human(0, 1);
        while (game.stepCount() < PREVIEW_STEPS && game.status() != DigStatus.GAME_OVER) {
            game.step(bot.next(game));
        }
        new Renderer().draw(picture, game, 1, Caption.of(title(), ""));
    }

    @Override
    public Sitting play(Setup setup, long seed) {
        return open(start(setup, seed));
    }

    @Override
    public Records records(Setup setup) {
        return Records.read(shelf.saves(), this::describe, Optional.of(shelf.table(difficulty(setup))), this::describe);
    }

    LiveSession start(Setup setup, long seed) {
        DigCombat game =
                DigCombat.createDigCombat(shelf.config(seed).withDifficulty(difficulty(setup)), ClassPathRules.all());
        return new LiveSession(
                new KeptGame(shelf, new Resumed<>(game, Recorder.start(game)), null), System.err::println);
    }

    LiveSession resume(Path save) {
        List<String> warnings = new ArrayList<>();
        LiveSession session =
                new LiveSession(new KeptGame(shelf, KeptGame.load(save, warnings::add), save), System.err::println);
        warnings.forEach(session::warn);
        session.pause();
        return session;
    }

    private static DigDifficulty difficulty(Setup setup) {
        return DigDifficulty.valueOf(setup.value(DIFFICULTY).toUpperCase(Locale.ROOT));
    }

    private static Sitting open(LiveSession session) {
        return new Sitting(DigWindow.open(session), Optional.of(session.kept().keeper()));
    }

    private Records.Row describe(Path save) {
        DigSnapshot snapshot = UserFiles.readText(save, DigJson::readSnapshot);
        String level = snapshot.config().difficulty() instanceof DigDifficulty named
                ? ", " + named.name().toLowerCase(Locale.ROOT)
                : "";
        return new Records.Row(
                "Round " + snapshot.state().round(),
                points(snapshot.state().score()) + " points" + level
                        + (shelf.saves().isRenewed(save) ? "" : ", F5"),
                Folder.writtenAt(save),
                () -> open(resume(save)));
    }

    private Records.Row describe(ScoreTable.Score<DigInput, DigSnapshot> score) {
        return new Records.Row(
                points(score.value()),
                Records.marked(score, "seed " + score.replay().start().config().seed()),
                Folder.writtenAt(score.file()),
                () -> new Sitting(
                        DigWindow.open(new ReplaySession(title() + " replay", score.replay())), Optional.empty()));
    }

    private static String points(long score) {
        return String.format(Locale.ROOT, "%,d", score);
    }
}
