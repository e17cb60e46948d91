package dev.subsoil.core.internal.jackson3;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** The far side of the bridge. */
final class Jackson2 {
    static final ObjectMapper MAPPER = new ObjectMapper();

    private Jackson2() {}

    /** Leaves out Jackson 2's location, which is in a buffer that the host never saw. */
    static String message(IOException refusal) {
        return String.valueOf(
                refusal instanceof JsonProcessingException json ? json.getOriginalMessage() : refusal.getMessage());
    }

    /** Returns the library's own exception where there is one, so that it is the direct cause under both lines. */
    static Throwable cause(IOException refusal) {
        Throwable cause = refusal.getCause();
        return cause == null ? refusal : cause;
    }
}
