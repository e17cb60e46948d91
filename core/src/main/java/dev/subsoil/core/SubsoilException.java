package dev.subsoil.core;

/** The parent of the exceptions that Subsoil defines. Its message is written for a person to read. */
public class SubsoilException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes an exception with a message. */
    public SubsoilException(String message) {
        super(message);
    }

    /** Makes an exception with a message and the failure behind it. */
    public SubsoilException(String message, Throwable cause) {
        super(message, cause);
    }
}
