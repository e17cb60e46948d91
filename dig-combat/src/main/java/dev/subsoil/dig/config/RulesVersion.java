package dev.subsoil.dig.config;

/** The editions of the rules. A change to how a config plays takes a new one, and leaves the old ones as they are. */
final class RulesVersion {
    static final int NEWEST_RULES = 1;

    private RulesVersion() {}
}
