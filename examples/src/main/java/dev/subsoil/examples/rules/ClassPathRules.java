package dev.subsoil.examples.rules;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the rules that the jars on the class path offer, so that a config can name them. */
public final class ClassPathRules {
    private static @Nullable List<DigRule> found;

    private ClassPathRules() {}

    /** Scans the class path at the first call. A rule keeps no state of its own, so all games can share it. */
    public static synchronized List<DigRule> all() {
        if (found == null) {
            found = scan();
        }
        return found;
    }

    private static List<DigRule> scan() {
        try {
            return ServiceLoader.load(DigRule.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError e) {
            throw new SubsoilException("a rule on the class path cannot be loaded: " + e.getMessage(), e);
        }
    }
}
