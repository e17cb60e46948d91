package dev.subsoil.core;

import java.util.List;
import java.util.stream.Collectors;

/** Refuses a config, a save, a replay or a board. Nothing was changed, and the message has one line a problem. */
public final class InvalidDataException extends SubsoilException {
    private static final long serialVersionUID = 1;

    private final Problem[] problems;

    /** Makes a refusal from everything that was found wrong. */
    public InvalidDataException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = problems.toArray(new Problem[0]);
    }

    /** Makes a refusal with a single problem. */
    public InvalidDataException(String path, String message) {
        this(List.of(Problem.at(path, message)));
    }

    /** Returns the problems in the order that they were found. */
    public List<Problem> problems() {
        return List.of(problems);
    }
}
