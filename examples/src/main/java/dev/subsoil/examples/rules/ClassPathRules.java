package dev.subsoil.examples.rules;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.rule.DigRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules that a config can name: those of {@code --rule-path}, and those that the class path offers. */
public final class ClassPathRules {
    private static final Pattern MISSING_RULE = Pattern.compile("was not supplied|a rule that was supplied");

    private static List<Path> rulePath = List.of();
    private static @Nullable List<DigRule> found;
    private static List<String> passedOver = List.of();

    private ClassPathRules() {}

    /** Sets the jars and folders that hold the host's own rules. */
    static synchronized void lookIn(List<Path> paths) {
        if (!paths.isEmpty() || !rulePath.isEmpty()) {
            rulePath = List.copyOf(paths);
            found = null;
            passedOver = List.of();
        }
    }

    /** Looks for them at the first call. A rule keeps no state of its own, so all games can share it. */
    public static synchronized List<DigRule> all() {
        if (found == null) {
            found = find();
        }
        return found;
    }

    /** Returns a failure's message, and with it how to supply a rule if one is missing. */
    public static synchronized String explain(SubsoilException failure) {
        List<String> lines = new ArrayList<>(List.of(String.valueOf(failure.getMessage())));
        if (MISSING_RULE.matcher(lines.get(0)).find()) {
            lines.add("To supply a rule of your own, add " + RulePath.OPTION
                    + " and the jar or the folder of its classes, such as target/classes.");
            lines.addAll(passedOver);
        }
        return String.join(System.lineSeparator(), lines);
    }

    /** A host's rule takes the place of an example with the same id. */
    private static List<DigRule> find() {
        try {
            List<DigRule> rules = new ArrayList<>();
            if (!rulePath.isEmpty()) {
                RuleFinder finder = new RuleFinder(rulePath);
                rules.addAll(finder.rules());
                passedOver = finder.passedOver();
            }
            List<String> ownIds = rules.stream().map(DigRule::id).toList();
            for (DigRule offered : ServiceLoader.load(DigRule.class)) {
                if (!ownIds.contains(offered.id())) {
                    rules.add(offered);
                }
            }
            return List.copyOf(rules);
        } catch (ServiceConfigurationError e) {
            throw new SubsoilException("a rule on the class path cannot be loaded: " + e.getMessage(), e);
        }
    }
}
