package dev.subsoil.examples.server;

/** Why a request is not served, in words for the player and as an HTTP status. */
final class Refusal extends RuntimeException {
    static final int BAD_REQUEST = 400;
    static final int FORBIDDEN = 403;
    static final int NOT_FOUND = 404;
    static final int WRONG_METHOD = 405;
    static final int COUNTED_ALREADY = 409;
    static final int TOO_LARGE = 413;
    static final int NOT_RANKED = 422;
    static final int TOO_OFTEN = 429;

    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String why) {
        super(why);
        this.status = status;
    }
}
