package dev.subsoil.examples.menu;

import dev.subsoil.core.SubsoilException;
import java.util.ArrayList;
import java.util.List;

/** What a sitting has to tell the player: what became of each game in it, and what could not be stored. */
record Tidings(List<String> news, List<String> problems) {
    Tidings() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    /** Runs something that writes files, and notes why if it fails. */
    void attempt(Runnable writing) {
        try {
            writing.run();
        } catch (SubsoilException failure) {
            problems.add(String.valueOf(failure.getMessage()));
        }
    }
}
