package dev.subsoil.mines.solver;

import dev.subsoil.core.SubsoilException;

/** Says that no board was found that can be finished without a guess. For some sizes and mine counts none exists. */
public final class NoGuessException extends SubsoilException {
    private static final long serialVersionUID = 1;

    /** Makes one with a message that says what to change. */
    public NoGuessException(String message) {
        super(message);
    }
}
