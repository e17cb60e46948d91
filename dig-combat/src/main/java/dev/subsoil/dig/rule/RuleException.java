package dev.subsoil.dig.rule;

import dev.subsoil.core.SubsoilException;

/**
 * Reports that a rule threw, or asked for something that it may not. The step in which that happened has been played to
 * its end, as if the hook had returned at that point and allowed what it was asked, so the game is whole.
 */
public final class RuleException extends SubsoilException {
    private static final long serialVersionUID = 1;

    /** Makes the report for the rule with an id. */
    public RuleException(String rule, String message, Throwable cause) {
        super("rule \"" + rule + "\" " + message, cause);
    }
}
