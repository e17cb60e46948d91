package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.rules.ClassPathRules;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds the config that a GAME argument names. */
public final class Games {
    static final String DESCRIPTION = "saltglow, rootbound, deep-mine, dig-dug, mr-do or a config file.";

    private static final Map<String, Supplier<DigCombatConfig>> PRESETS = Map.of(
            "saltglow",
            DigPresets::saltglowPreset,
            "rootbound",
            DigPresets::rootboundPreset,
            "deep-mine",
            DigPresets::deepMinePreset,
            "dig-dug",
            DigPresets::digDugPreset,
            "mr-do",
            DigPresets::mrDoPreset);

    private Games() {}

    static DigCombatConfig config(String game) {
        Supplier<DigCombatConfig> preset = PRESETS.get(game.toLowerCase(Locale.ROOT));
        return preset != null ? preset.get() : readFile(existing(game), unwatched -> {});
    }

    static boolean isPreset(String game) {
        return PRESETS.containsKey(game.toLowerCase(Locale.ROOT));
    }

    /** Reads a config file, and tells a listener of it and of each file that it extends. */
    public static DigCombatConfig readFile(Path file, Consumer<Path> onFile) {
        return DigJson.readConfig(file, ClassPathRules.all(), onFile);
    }

    /** Returns a game's config with a seed, from which the deep mine's layouts come too. */
    public static DigCombatConfig config(String game, long seed) {
        return game.equalsIgnoreCase("deep-mine")
                ? DigPresets.deepMinePreset(DeepMineOptions.builder().seed(seed).build())
                : config(game).withSeed(seed);
    }

    /** Returns a name to show: that of the preset, or of the file without its folder and extension. */
    public static String title(String game) {
        return switch (game.toLowerCase(Locale.ROOT)) {
            case "dig-dug" -> "Dig Dug rules"; // These are not the games themselves, so they do not take their titles.
            case "mr-do" -> "Mr. Do! rules";
            default -> plainTitle(game);
        };
    }

    private static String plainTitle(String game) {
        String name = game.replaceFirst("^.*[/\\\\]", "")
                .replaceFirst("(?<=.)\\..*$", "")
                .replace('-', ' ');
        return name.isEmpty() ? game : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    /** Reads a text file. */
    public static <T> T read(Path file, Function<String, T> reader) {
        return UserFiles.readText(file, reader);
    }

    private static Path existing(String game) {
        if (!new File(game).exists()) {
            throw new SubsoilException(
                    "\"" + game + "\" is not a game, and there is no such file. GAME is " + DESCRIPTION);
        }
        return Path.of(game);
    }
}
