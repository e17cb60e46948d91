package dev.subsoil.dig.rule;

/**
 * A mechanic that a host adds to the game. It takes part when the config's {@code extensions} has its id and the game
 * is made with it.
 *
 * <p>A rule has no field that changes. It keeps its state in {@linkplain RuleSetup#variable variables}, which the game
 * copies, saves, hashes and rewinds, and it draws chance only from {@link RuleGame#random}.
 *
 * <pre>{@code
 * final class Wages implements DigRule {
 *     public String id() { return "wages"; }
 *
 *     public void install(RuleSetup rule) {
 *         int period = rule.settings().steps("seconds", 5);
 *         Variable worked = rule.variable("worked", Scope.LIFE);
 *         rule.afterMoves(game -> {
 *             if (game.add(worked, 1) % period == 0) game.pay(100);
 *         });
 *     }
 * }
 * }</pre>
 */
public interface DigRule {
    /** Returns the key of this rule in a config's {@code extensions}. Rules are called in the order of their ids. */
    String id();

    /**
     * Returns the version of its behaviour, from 1. Saves and replays carry it, and open only with the same one, so
     * raise it whenever the rule would play an old replay differently.
     */
    default int version() {
        return 1;
    }

    /**
     * Reads the settings, declares the variables and registers the hooks. It is called whenever a game is made from a
     * config or a snapshot, and must do the same each time. Copies of a game share the hooks. It is called once more for
     * each round that has settings of its own for this rule, and the hooks of that call serve in that round.
     */
    void install(RuleSetup rule);
}
