package dev.subsoil.examples.keeping;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a sitting has to tell the player.
 *
 * @param news what became of each game that ended
 * @param saves the file of each game that can be carried on
 * @param problems what could not be stored
 */
public record Tidings(List<String> news, Set<Path> saves, Set<String> problems) {
    public Tidings() {
        this(new ArrayList<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
    }

    /** Runs something that writes files, and notes why if it fails. */
    public void attempt(Runnable writing) {
        Folder.tryTo(writing, problems::add);
    }

    /** Returns a line for the menu, which lists the saves itself. */
    public String headline() {
        String saved = saves.size() == 1 ? "Your game is saved." : saves.size() + " games are saved.";
        return ((news.isEmpty() ? "" : news.get(news.size() - 1)) + " " + (saves.isEmpty() ? "" : saved)).strip();
    }

    /** Tells everything, a line at a time, as a command does at its end. */
    public void tell(Consumer<String> lines) {
        news.forEach(lines);
        saves.forEach(save -> lines.accept("Your game is saved. To carry it on, add --load " + save));
        problems.forEach(lines);
    }
}
