package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
    @TempDir
    Path data;

    private final List<String> problems = new ArrayList<>();

    @Test
    void everyGameIsListedWithAPreviewAndAnEmptyRecord() {
        List<Path> samples = new Folder(Path.of("games")).files(problems::add);
        List<MenuGame> games = new Catalog(new DataFolder(data)).games(samples, problems::add);

        assertThat(games)
                .map(MenuGame::title)
                .startsWith("Saltglow", "Rootbound", "Deep mine", "Minesweeper", "Join a match")
                .contains("Brass Barrow", "Glimmer Deep", "Honey Seam", "Tinker's Mine")
                .endsWith("Dig Dug rules", "Mr. Do! rules", "Mine field");
        assertThat(games).allSatisfy(game -> {
            Picture preview = new Picture(170, 140);
            game.drawPreview(preview);
            assertThat(Arrays.stream(preview.image().getRGB(0, 0, 170, 140, null, 0, 170))
                            .distinct()
                            .count())
                    .isGreaterThan(20);
            assertThat(game.records(Setup.USUAL).problems()).isEmpty();
        });
        assertThat(problems).isEmpty();
    }

    @Test
    void aPlayersOwnGameComesLastAndIsDescribedByItsOpeningComment() {
        SaveFiles.write(
                data.resolve("games/long-night.json"),
                "// Long Night: nine lives,\r\n// and no more.\r\n//\r\n// Notes.\r\n{\"extends\": \"saltglow\", \"lives\": 9}");

        List<MenuGame> games = new Catalog(new DataFolder(data)).games(List.of(), problems::add);

        DigGame own = (DigGame) games.get(games.size() - 1);
        assertThat(own.title()).isEqualTo("Long night");
        assertThat(own.blurb()).isEqualTo("Nine lives, and no more.");
        assertThat(own.start(Setup.USUAL, 1).game().lives()).isEqualTo(9);
    }
}
