package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A dependency check cannot see a phase or a field that is named after a feature, so this reads the words. */
class BasicRulesTest {
    private static final Path INTERNAL = Path.of("src/main/java/dev/subsoil/dig/internal");
    private static final List<String> FEATURES = List.of(
            "ball",
            "cherry",
            "cherries",
            "diamond",
            "escape",
            "fire",
            "flame",
            "freeze",
            "ghost",
            "harpoon",
            "letter",
            "nest",
            "pump",
            "summons",
            "transform",
            "vegetable",
            "versus");

    @Test
    void theyNameNoFeature() throws IOException {
        try (Stream<Path> files = Files.list(INTERNAL.resolve("basics"))) {
            for (Path file : files.toList()) {
                assertThat(wordsOf(file)).as("%s", file).doesNotContainAnyElementsOf(FEATURES);
            }
        }
    }

    @Test
    void theSameReadingFindsThemInTheStep() throws IOException {
        assertThat(wordsOf(INTERNAL.resolve("engine/Step.java"))).contains("harpoon", "nest", "versus");
    }

    private static Set<String> wordsOf(Path file) throws IOException {
        return Stream.of(Files.readString(file).split("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
