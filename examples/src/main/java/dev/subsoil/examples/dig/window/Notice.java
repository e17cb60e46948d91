package dev.subsoil.examples.dig.window;

import java.util.Optional;

/** The message at the foot of the window, which stays for as long as it takes to read. */
final class Notice {
    private static final double LEAST_SECONDS = 3;
    private static final double LETTERS_A_SECOND = 15;

    private String words = "";
    private double secondsLeft;
    private boolean isWarning;

    void show(String message) {
        words = message.lines().findFirst().orElse("");
        secondsLeft = Math.max(LEAST_SECONDS, words.length() / LETTERS_A_SECOND);
        isWarning = false;
    }

    /** Shows a message that also outlasts a pause. */
    void warn(String message) {
        show(message);
        isWarning = true;
    }

    void age(double seconds, boolean paused) {
        secondsLeft -= (paused && isWarning) ? 0 : seconds;
    }

    Optional<String> words() {
        return Optional.of(words).filter(shown -> secondsLeft > 0);
    }
}
