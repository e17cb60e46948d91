package dev.subsoil.core;

/**
 * A reason why a replay has no score to {@linkplain dev.subsoil.core.replay.Replay#rank rank}. A host can allow each but
 * the first by name. Later releases may add some.
 */
public enum Objection {
    /** The replay does not prove its result, and its verdict says why. */
    UNVERIFIED("the replay does not verify"),
    /** The recording stops before the game's end. */
    UNFINISHED("the game is unfinished"),
    /** A game that can be won was lost. */
    LOST("the game was lost"),
    /** The player went back in time. */
    REWOUND("the game was rewound"),
    /** The player went on after game over. */
    CONTINUED("the game was continued"),
    /** The player had a hint, or took a move back. */
    ASSISTED("the player had help"),
    /** The timer was stopped. */
    PAUSED("the game was paused"),
    /** The player had seen the layout before. */
    RETRIED("the board had been tried before"),
    /** The result is of a later board than the one that the trusted game lays. */
    OTHER_BOARD("it was not played on the trusted board"),
    /** The moves come faster than a hand can make them. */
    TOO_FAST("it was played faster than a hand can"),
    /** There is nothing to rank. */
    ZERO_SCORE("the score is 0"),
    /** The replay has another seed than the trusted game. Where this is allowed, it is played with its own. */
    OWN_SEED("it was played with another seed"),
    /** The replay names another difficulty than the trusted game. Where this is allowed, it is played at that one. */
    OWN_DIFFICULTY("it was played at another difficulty");

    private final String sentence;

    Objection(String sentence) {
        this.sentence = sentence;
    }

    /** Returns the reason in words for the player, such as "the game was rewound". */
    public String sentence() {
        return sentence;
    }
}
