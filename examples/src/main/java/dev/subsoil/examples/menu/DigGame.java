package dev.subsoil.examples.menu;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.match.MatchOptions;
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
import dev.subsoil.examples.dig.window.MatchWindow;
import dev.subsoil.examples.dig.window.ReplaySession;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.net.Connection;
import dev.subsoil.examples.rules.ClassPathRules;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A dig game in the menu: a preset or a config file. */
final class DigGame implements MenuGame {
    static final Setting DIFFICULTY = new Setting("Difficulty", List.of("easy", "normal", "arcade"), 1);

    private static final String KEYBOARD = "on one keyboard";
    private static final String NETWORK = "host on my network";
    private static final Setting WHERE = Setting.of("Where", KEYBOARD, NETWORK, "host on this computer");

    /** Friends would sooner wait than play on without one another, and to be dropped from versus is to lose. */
    private static final int SECONDS_OF_PATIENCE = 8;

    private static final int PREVIEW_ROUND = 3;
    private static final int PREVIEW_STEPS = 7 * DigCombat.STEPS_PER_SECOND;

    /** How the menu presents a game. */
    record Cover(String title, String blurb, Consumer<Pen> icon) {}

    private final Cover cover;
    private final DigShelf shelf;
    private final Saves matches;
    private final Setting players;
    private final Setting mode;

    /** The settings begin as the game's own config has them. */
    DigGame(Cover cover, DigShelf shelf, Saves matches) {
        Optional<DigCombatConfig> own = Folder.attempt(() -> shelf.config(1), shownWhenChosen -> {});
        this.players = new Setting(
                "Players",
                List.of("1", "2", "3", "4"),
                own.map(DigCombatConfig::players).orElse(1) - 1);
        this.mode = new Setting(
                "Play",
                List.of("together", "versus"),
                own.filter(DigCombatConfig::versus).isPresent() ? 1 : 0);
        this.cover = cover;
        this.shelf = shelf;
        this.matches = matches;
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
    public List<Setting> settings() {
        return List.of(players, mode, WHERE);
    }

    @Override
    public boolean applies(Setting setting, Setup setup) {
        return setting.equals(players) || setup.index(players) > 0;
    }

    @Override
    public void drawIcon(Pen pen) {
        cover.icon().accept(pen);
    }

    @Override
    public void drawPreview(Picture picture) {
        drawScene(picture, shelf.config(1), title());
    }

    /** Draws a game that the bot has played for a few seconds. */
    static void drawScene(Picture picture, DigCombatConfig config, String title) {
        DigCombat game = DigCombat.createDigCombat(
                config.withStartRound(Math.min(PREVIEW_ROUND, config.rounds().size())), ClassPathRules.all());
        List<Bot> bots = IntStream.range(0, game.seatCount())
                .mapToObj(seat -> Bot.human(0, 1L + seat).inSeat(seat))
                .toList();
        while (game.stepCount() < PREVIEW_STEPS && game.status() != DigStatus.GAME_OVER) {
            game.step(DigInput.ofSeats(bots.stream().map(bot -> bot.next(game)).toArray(DigInput[]::new)));
        }
        new Renderer().draw(picture, game, 1, Caption.of(title, ""));
    }

    @Override
    public Sitting play(Setup setup, long seed) {
        return (players(setup) == 1 || setup.value(WHERE).equals(KEYBOARD))
                ? open(start(setup, seed))
                : host(setup, seed);
    }

    @Override
    public Records records(Setup setup) {
        return Records.read(shelf.saves(), this::describe, table(setup), this::describe);
    }

    LiveSession start(Setup setup, long seed) {
        DigCombat game = newGame(setup, seed);
        return new LiveSession(
                new KeptGame(shelf, new Resumed<>(game, Recorder.start(game)), null), System.err::println);
    }

    LiveSession resume(Path save) {
        List<String> warnings = new ArrayList<>();
        LiveSession session =
                new LiveSession(new KeptGame(shelf, KeptGame.load(save, warnings::add), save), System.err::println);
        warnings.forEach(session::warn);
        return session;
    }

    private Sitting host(Setup setup, long seed) {
        InetAddress address = setup.value(WHERE).equals(NETWORK)
                ? Invitation.addressOnTheNetwork()
                : InetAddress.getLoopbackAddress();
        InetSocketAddress at = new InetSocketAddress(address, Invitation.USUAL_PORT);
        Invitation invitation = Invitation.to(at, Connection.newCode());
        Connection connection = Connection.host(
                newGame(setup, seed),
                at,
                invitation.code(),
                MatchOptions.defaults().withDropSeconds(SECONDS_OF_PATIENCE),
                0);
        return MatchWindow.open(connection, title(), false, invitation.toString(), matches, table(setup));
    }

    private DigCombat newGame(Setup setup, long seed) {
        return DigCombat.createDigCombat(
                shelf.config(seed, difficulty(setup), players(setup), isVersus(setup)), ClassPathRules.all());
    }

    private Optional<ScoreTable<DigInput, DigSnapshot>> table(Setup setup) {
        return shelf.table(difficulty(setup), players(setup), isVersus(setup));
    }

    private static DigDifficulty difficulty(Setup setup) {
        return DigDifficulty.valueOf(setup.value(DIFFICULTY).toUpperCase(Locale.ROOT));
    }

    private int players(Setup setup) {
        return setup.index(players) + 1;
    }

    private boolean isVersus(Setup setup) {
        return setup.value(mode).equals("versus");
    }

    private static Sitting open(LiveSession session) {
        return new Sitting(DigWindow.open(session), Optional.of(session.kept().keeper()));
    }

    private Records.Row describe(Path save) {
        DigSnapshot snapshot = UserFiles.readText(save, DigJson::readSnapshot);
        int seats = snapshot.config().players();
        String level = snapshot.config().difficulty() instanceof DigDifficulty named
                ? ", " + named.name().toLowerCase(Locale.ROOT)
                : "";
        return new Records.Row(
                "Round " + snapshot.state().round(),
                points(snapshot.state().score()) + " points" + (seats > 1 ? ", " + seats + " players" : level)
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
