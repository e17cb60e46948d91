package dev.subsoil.dig.rule;

/** What a rule's own body has met on its way. It is good only until the hook returns. Do not implement it. */
public interface Hit {
    /** The sorts of thing that a body meets. Later releases may add values. */
    enum Target {
        /** Earth that has not been dug, which includes the thin wall between two tunnels. */
        EARTH,
        /** A cell of bedrock. */
        BEDROCK,
        /** The edge of the field. A body that the hook neither turns nor moves is removed. */
        EDGE,
        /** A loose object. */
        OBJECT,
        /** An enemy in play, unless it is a ghost inside earth. */
        ENEMY,
        /** A living player, whom the hook then concerns. */
        PLAYER
    }

    /** Returns the body. It stands where it met a player or an enemy, and just short of anything else. */
    OwnBody body();

    /** Returns what it has met. */
    Target target();

    /** Returns the enemy that it has met. With another target, asking is the rule's mistake. */
    RuleEnemy enemy();

    /** Returns the column of what it has met: for a tunnel's wall the one beyond it, and at the edge the last one. */
    int col();

    /** Returns the row, likewise. */
    int row();

    /** Returns whether the two have only now met. A touch is reported in each step that it lasts. */
    boolean isNew();
}
