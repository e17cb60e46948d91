package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.examples.dig.view.Caption;
import dev.subsoil.examples.dig.view.RuleMarks;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * What a config's {@code properties} ask of the window, so that a game with rules of its own needs no window of its own:
 * keys for commands, a line of text, and a banner for a status. In the text, {@code {bomb.left}} shows that variable.
 */
public final class GameProperties {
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
        for (String name : game.config().properties().keys()) {
            KeyStroke stroke = name.startsWith(KEY) ? strokeOf(name) : null;
            if (stroke != null && stroke.getKeyCode() == key) {
                return Optional.of(boundTo(game, name).orElseThrow(() -> new SubsoilException(noCommand(game, name))));
            }
        }
        return Optional.empty();
    }

    /** Returns "X: bomb" for each letter whose command takes no number. The game's own banners explain the rest. */
    static List<String> plainKeys(DigCombat game) {
        return game.config().properties().keys().stream()
                .filter(name -> name.matches(KEY + "\\p{L}"))
                .flatMap(name -> boundTo(game, name)
                        .filter(command -> command.value() == 0)
                        .map(command -> name.substring(KEY.length()).toUpperCase(Locale.ROOT) + ": " + command.name())
                        .stream())
                .toList();
    }

    /** Returns one sentence for each property that the window would not understand. */
    public static List<String> mistakes(DigCombat game) {
        List<String> mistakes = new ArrayList<>(RuleMarks.mistakes(game));
        Set<String> variables = game.state().variables().keySet();
        for (String name : game.config().properties().keys()) {
            if (name.startsWith(KEY) && strokeOf(name) == null) {
                mistakes.add("properties." + name
                        + ": there is no such key; give a letter, a digit or a name such as ENTER");
            } else if (name.startsWith(KEY) && boundTo(game, name).isEmpty()) {
                mistakes.add(noCommand(game, name));
            } else if (name.equals("readout") || name.startsWith("banner ") || name.startsWith("event ")) {
                VARIABLE.matcher(text(game, name))
                        .results()
                        .forEach(left -> mistakes.add(
                                "properties." + name + ": " + left.group() + " is none of the variables " + variables));
            }
        }
        return mistakes;
    }

    private static @Nullable KeyStroke strokeOf(String name) {
        return KeyStroke.getKeyStroke(name.substring(KEY.length()).toUpperCase(Locale.ROOT));
    }

    private static Optional<DigCommand> boundTo(DigCombat game, String name) {
        Matcher words = COMMAND.matcher(game.config().properties().text(name).orElse(""));
        return words.matches() && game.commands().contains(words.group(1))
                ? Optional.of(
                        DigCommand.of(words.group(1), words.group(2) == null ? 0 : Long.parseLong(words.group(2))))
                : Optional.empty();
    }

    private static String noCommand(DigCombat game, String name) {
        return "properties." + name + ": give one of " + game.commands() + ", and perhaps a whole number";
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
            String ofSeats = game.state().players().stream()
                    .flatMap(player -> Stream.ofNullable(player.variables().get(name.group(1))))
                    .map(String::valueOf)
                    .collect(Collectors.joining(" / "));
            return Matcher.quoteReplacement(
                    value != null ? value.toString() : ofSeats.isEmpty() ? name.group() : ofSeats);
        });
    }
}
