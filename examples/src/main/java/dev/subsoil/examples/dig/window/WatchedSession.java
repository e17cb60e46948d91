package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.examples.dig.check.GameCheck;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.files.WatchedFiles;
import dev.subsoil.examples.rules.ClassPathRules;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game that follows its config's files as a designer edits them, and stands still while they have a mistake. */
public final class WatchedSession implements Session {
    private static final double SECONDS_BETWEEN_LOOKS = 0.2;

    private final LiveSession live;
    private final Function<Consumer<Path>, DigCombatConfig> reader;
    private final Consumer<String> log;
    private WatchedFiles files = new WatchedFiles();
    private @Nullable String mistake;

    /** Why rounds cannot be won, until the designer has chosen to play on. */
    private List<String> hopeless = List.of();

    private double sinceLook;
    private boolean editing;

    /**
     * Starts to watch, and carries the game into the files' config if it has another.
     *
     * @param reader reads the config, and tells its argument of each file before it opens it
     * @param log gets each mistake in full, since the window has room for only a few lines
     */
    public WatchedSession(LiveSession live, Function<Consumer<Path>, DigCombatConfig> reader, Consumer<String> log) {
        this.live = live;
        this.reader = reader;
        this.log = log;
        reload();
    }

    @Override
    public DigCombat game() {
        return live.game();
    }

    @Override
    public void advance(double seconds, Keyboard keys) {
        sinceLook += seconds;
        if (sinceLook >= SECONDS_BETWEEN_LOOKS) {
            sinceLook = 0;
            if (files.haveChanged()) {
                reload();
            }
        }
        if (mistake == null && hopeless.isEmpty()) {
            live.advance(seconds, keys);
        }
    }

    @Override
    public double alpha() {
        return live.alpha();
    }

    @Override
    public Caption caption() {
        if (mistake != null) {
            return Caption.of(live.caption().title(), "Mend the file and save it, and the game goes on.")
                    .withBanner("A MISTAKE IN THE CONFIG", mistake.lines().toArray(String[]::new));
        } else if (!hopeless.isEmpty()) {
            return Caption.of(live.caption().title(), "Mend the file and save it, or press Enter to play on as it is.")
                    .withBanner("A ROUND CANNOT BE WON", hopeless.toArray(String[]::new));
        }
        // A designer who is typing in another window wants to see the round, with nothing across it.
        return editing && live.isPaused() ? live.pausedCaption() : live.caption();
    }

    @Override
    public void press(int key) {
        if (mistake == null && !hopeless.isEmpty()) {
            hopeless = key == KeyEvent.VK_ENTER ? List.of() : hopeless;
        } else if (mistake == null) {
            DigCombat before = game();
            live.press(key);
            if (!game().equals(before)) {
                reload(); // A quick save has brought its own config.
            }
        }
    }

    @Override
    public void loseFocus() {
        editing = true;
        live.loseFocus();
    }

    @Override
    public boolean mayClose() {
        return live.mayClose();
    }

    private void reload() {
        files = new WatchedFiles();
        try {
            DigCombatConfig config = reader.apply(files::add);
            if (!config.equals(game().config())) {
                // The designer wants to see what the file says, whatever the game began with.
                DigUpgrade upgrade = DigCombat.upgrade(
                        game().snapshot(),
                        config,
                        ClassPathRules.all(),
                        DigUpgrade.Option.CONFIG_SEED,
                        DigUpgrade.Option.CONFIG_DIFFICULTY,
                        DigUpgrade.Option.CONFIG_START_ROUND,
                        DigUpgrade.Option.OTHER_NAME);
                live.carryOn(upgrade.game(), "Reloaded, and " + upgrade + ".");
            }
            mistake = null;
            GameCheck check = new GameCheck(config);
            hopeless = check.errors();
            Stream.concat(check.notes().stream(), hopeless.stream()).forEach(log);
        } catch (SubsoilException refusal) {
            mistake = ClassPathRules.explain(refusal);
            log.accept(mistake);
        }
    }
}
