package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link of the manual leads to a file, and every anchor to a heading. */
class ManualLinksTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern CODE_OR_COMMENT = Pattern.compile("(?ms)^```.*?^```|<!--.*?-->");
    private static final Pattern LINK = Pattern.compile("(?:]\\(|<img src=\")(?!\\w+:)([^)\"#\\s]*)(?:#([^)\\s]*))?");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    @Test
    void everyLinkResolves() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(
                ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md"), ROOT.resolve("examples/samples/README.md")));
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            brokenLinks(page).forEach(link -> broken.add(ROOT.relativize(page) + ": " + link));
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("other.md"), "# The `dig run` command's keys\n## Twice\n## Twice\n");
        Path page = Files.writeString(folder.resolve("page.md"), """
                # Here
                [a](#here) [b](other.md#the-dig-run-commands-keys) [c](other.md#twice-1) [d](https://example.org/x#y)
                [e](absent.md) [f](other.md#here) [g](#comment) <img src="absent.png">
                ```sh
                # comment
                [h](code.md)
                ```
                """);
        assertThat(brokenLinks(page)).containsExactly("absent.md", "other.md#here", "#comment", "absent.png");
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (MatchResult link : LINK.matcher(prose(page)).results().toList()) {
            String file = link.group(1);
            String anchor = link.group(2);
            Path target = file.isEmpty() ? page : page.resolveSibling(file);
            if (!Files.exists(target) || (anchor != null && !anchors(target).contains(anchor))) {
                broken.add(anchor == null ? file : file + "#" + anchor);
            }
        }
        return broken;
    }

    /** Names the headings as GitHub does, which numbers one that comes again. */
    private static Set<String> anchors(Path page) throws IOException {
        Set<String> anchors = new HashSet<>();
        for (MatchResult heading : HEADING.matcher(prose(page)).results().toList()) {
            String name = heading.group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d _-]", "")
                    .replace(' ', '-');
            String unique = name;
            for (int repeat = 1; !anchors.add(unique); repeat++) {
                unique = name + "-" + repeat;
            }
        }
        return anchors;
    }

    private static String prose(Path page) throws IOException {
        return CODE_OR_COMMENT.matcher(Files.readString(page)).replaceAll("");
    }
}
