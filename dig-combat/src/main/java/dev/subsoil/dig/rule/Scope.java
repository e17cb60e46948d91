package dev.subsoil.dig.rule;

/** How long a rule's variable keeps its value. */
public enum Scope {
    /** For the whole game, through continues and upgrades. */
    GAME,
    /** Until the next round begins. */
    ROUND,
    /**
     * Until the player is next put in place: after a death, or in a new round. One that several seats share lasts until all
     * of them are.
     */
    LIFE,
    /** Each enemy has its own, for as long as it is in the field. */
    ENEMY
}
