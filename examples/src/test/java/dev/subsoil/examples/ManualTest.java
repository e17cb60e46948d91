package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The code in README.md and docs/ works as printed. {@code -Dsubsoil.manual=FOLDER} tries another copy of them. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("subsoil.manual", ".."));

    @TempDir
    Path folder;

    static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            Stream<String> names =
                    docs.map(file -> ROOT.relativize(file).toString()).filter(name -> name.endsWith(".md"));
            return Stream.concat(Stream.of("README.md"), names.sorted()).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theSnippetsOfAPageRun(String name) throws Exception {
        assertThat(faults(name, Files.readString(ROOT.resolve(name)))).isEmpty();
    }

    @Test
    void aCompileErrorNamesItsLine() throws Exception {
        assertThat(faults("page.md", """
                        # Title
                        ```java
                        Cell cell = Cell.of(1, 2);
                        ```
                        Prose.
                        ```java
                        cell.z();
                        ```
                        """)).singleElement(STRING).startsWith("page.md:7: cannot find symbol");
    }

    @Test
    void anExceptionNamesItsLine() throws Exception {
        assertThat(faults("page.md", """
                        <!-- given: Path file = Path.of("absent.json");
                             assert !Files.exists(Path.of("pom.xml")); -->
                        ```sh
                        not Java
                        ```
                        ```java
                        SaveFiles.read(file);
                        ```
                        """))
                .singleElement(STRING)
                .startsWith("page.md:7: ")
                .contains("absent.json cannot be read");
    }

    @Test
    void aFileThatIsReplacedLaterMustCompileToo() throws Exception {
        assertThat(faults("page.md", """
                        ```java
                        // game/Level.java
                        class Level { int depth = "deep"; }
                        ```
                        ```java
                        // game/Level.java
                        class Level { int depth = 3; }
                        ```
                        """)).singleElement(STRING).startsWith("page.md:3: incompatible types");
    }

    @Test
    void aRefusedConfigNamesItsBlock() throws Exception {
        assertThat(faults("page.md", """
                        # Title
                        ```json
                        {"extends": "saltglow", "lifes": 5}
                        ```
                        """))
                .singleElement(STRING)
                .startsWith("page.md:3: ")
                .contains("lifes");
    }

    private List<String> faults(String name, String markdown) throws Exception {
        return PageChecker.faults(ManualPage.parse(name, markdown), folder);
    }
}
