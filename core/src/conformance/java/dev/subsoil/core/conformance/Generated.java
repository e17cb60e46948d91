package dev.subsoil.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds a committed file to the text that the source gives. */
public final class Generated {
    private Generated() {}

    /** Fails if the file differs, unless the property {@code subsoil.regenerate} is set, which rewrites it. */
    public static void assertCurrent(Path committed, String expected) throws IOException {
        if (Boolean.getBoolean("subsoil.regenerate")) {
            Files.writeString(committed, expected);
        }
        assertThat(Files.readString(committed).replace("\r\n", "\n"))
                .withFailMessage("%s is stale. Run this test with -Dsubsoil.regenerate=true, and commit it.", committed)
                .isEqualTo(expected);
    }
}
