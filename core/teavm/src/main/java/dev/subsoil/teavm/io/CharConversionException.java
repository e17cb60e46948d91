package dev.subsoil.teavm.io;

import java.io.IOException;

/** What Jackson throws for bytes that are no text. */
public final class CharConversionException extends IOException {
    private static final long serialVersionUID = 1;

    public CharConversionException(String message) {
        super(message);
    }
}
