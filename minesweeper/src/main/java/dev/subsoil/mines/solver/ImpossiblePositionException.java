package dev.subsoil.mines.solver;

import dev.subsoil.core.SubsoilException;

/** Says that no layout of mines fits a position's numbers and its mine total. */
public final class ImpossiblePositionException extends SubsoilException {
    private static final long serialVersionUID = 1;

    ImpossiblePositionException(String message) {
        super(message);
    }
}
