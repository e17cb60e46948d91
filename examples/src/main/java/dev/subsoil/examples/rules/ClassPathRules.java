package dev.subsoil.examples.rules;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Finds the rules that the jars on the class path offer, so that a config can name them. */
public final class ClassPathRules {
    private ClassPathRules() {}

    public static List<DigRule> all() {
        try {
            return ServiceLoader.load(DigRule.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError e) {
            throw new SubsoilException("a rule on the class path cannot be loaded: " + e.getMessage(), e);
        }
    }
}
