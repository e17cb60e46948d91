package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.examples.dig.view.Caption;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.KeyStroke;

/**
 * What a config's {@code properties} ask of the window, so that a game with rules of its own needs no window of its own:
 * keys for commands, a line of text, and a banner for a status. In the text, {@code {bomb.left}} shows that variable.
 */
final class GameProperties {
    private static final String KEY = "key ";
    private static final Pattern VARIABLE = Pattern.compile("\\{([^{}]+)}");
    private static final Pattern COMMAND = Pattern.compile("\\s*(\\S+)(?:\\s+(-?\\d{1,18}))?\\s*");

    private GameProperties() {}

    /**
     * Returns the command of a key, given as a code of {@link KeyEvent}.
     *
     * @throws SubsoilException if the config binds that key to something that is no command of the game
     */
    static Optional<DigCommand> commandOf(DigCombat game, int key) {
        Settings properties = game.config().properties();
        for (String name : properties.keys()) {
            KeyStroke stroke = name.startsWith(KEY)
                    ? KeyStroke.getKeyStroke(name.substring(KEY.length()).toUpperCase(Locale.ROOT))
                    : null;
            if (stroke != null && stroke.getKeyCode() == key) {
                Matcher words = COMMAND.matcher(properties.text(name).orElse(""));
                if (!words.matches() || !game.commands().contains(words.group(1))) {
                    throw new SubsoilException(
                            "properties." + name + ": give one of " + game.commands() + ", and perhaps a whole number");
                }
                return Optional.of(
                        DigCommand.of(words.group(1), words.group(2) == null ? 0 : Long.parseLong(words.group(2))));
            }
        }
        return Optional.empty();
    }

    static Caption addTo(Caption caption, DigCombat game) {
        Caption withReadout = caption.withReadout(text(game, "readout"));
        String[] lines = text(
                        game,
                        "banner "
                                + game.status().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .split("\\s*\\|\\s*", -1);
        return lines[0].isEmpty()
                ? withReadout
                : withReadout.withBanner(lines[0], Arrays.copyOfRange(lines, 1, lines.length));
    }

    static String text(DigCombat game, String key) {
        return VARIABLE.matcher(game.config().properties().text(key).orElse("")).replaceAll(name -> {
            Long value = game.state().variables().get(name.group(1));
            return Matcher.quoteReplacement(value == null ? name.group() : value.toString());
        });
    }
}
