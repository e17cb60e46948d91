package dev.subsoil.dig.rule;

import dev.subsoil.dig.state.EnemyPhase;

/** An enemy, as a rule sees it. It is live, and good only until the hook returns. Do not implement it. */
public interface RuleEnemy extends RuleBody {
    /** Returns the name by which events and states know it. */
    String id();

    /** Returns the kind that it is now. */
    String kind();

    /** Returns what it is doing. */
    EnemyPhase phase();

    /** Returns whether it is neither dead nor gone. */
    boolean inPlay();

    /** Returns how many more times it must be damaged to die; 0 once it is out of play. */
    int hitPoints();
}
