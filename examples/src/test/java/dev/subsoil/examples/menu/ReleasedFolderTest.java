package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.examples.dig.window.LiveSession;
import dev.subsoil.examples.keeping.DataFolder;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.mines.window.MinesWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a copy of a data folder that the menu of release 1.1.0 wrote. */
class ReleasedFolderTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/menu-1.1.0");

    @TempDir
    Path data;

    private final List<String> problems = new ArrayList<>();
    private List<MenuGame> games;

    @BeforeEach
    void copyTheFolder() throws IOException {
        try (Stream<Path> files = Files.walk(RELEASED)) {
            files.filter(Files::isRegularFile)
                    .forEach(file ->
                            SaveFiles.write(data.resolve(RELEASED.relativize(file)), SaveFiles.readBytes(file)));
        }
        games = new Catalog(new DataFolder(data))
                .games(new Folder(Path.of("games")).files(problems::add), problems::add);
    }

    @Test
    void everySaveAndScoreIsListed() {
        List<String> listed = new ArrayList<>();
        for (MenuGame game : games) {
            Records records = game.records(Setup.USUAL.with(game.difficulty(), 0));
            problems.addAll(records.problems());
            records.saves().forEach(save -> listed.add(game.title() + " save"));
            records.scores()
                    .forEach(score ->
                            listed.add(game.title() + " " + score.detail().replaceFirst("\\d{3,}", "N")));
        }

        assertThat(problems).isEmpty();
        assertThat(listed)
                .containsExactlyInAnyOrder(
                        "Saltglow save",
                        "Saltglow save",
                        "Rootbound seed N",
                        "Tinker's Mine save",
                        "Minesweeper save",
                        "Minesweeper seed 42");
    }

    @Test
    void eachDigSaveGoesOnWithItsRecordingAndIsStoredAsOneFile() {
        for (String name : List.of("saltglow", "tinkers-mine")) {
            DigGame game = (DigGame) named(name.equals("saltglow") ? "Saltglow" : "Tinker's Mine");
            for (Path save : new Folder(data.resolve(name).resolve("saves")).files(problems::add)) {
                LiveSession session = game.resume(save);
                session.game().step(DigInput.NONE);

                assertThat(session.kept().recorder().replay().length())
                        .isEqualTo(session.game().stepCount());
                assertThat(session.kept().keeper().store().saves())
                        .hasSize(save.endsWith("quick.save.json") ? 0 : 1)
                        .allSatisfy(stored -> assertThat(DigJson.readReplay(SaveFiles.read(stored))
                                        .length())
                                .isEqualTo(session.game().stepCount()));
            }
        }
    }

    @Test
    void theBoardGoesOnWithItsRecording() {
        Path save = new Folder(data.resolve("minesweeper/saves"))
                .files(problems::add)
                .get(0);

        MinesWindow window = ((MinesGame) named("Minesweeper")).resume(save);

        assertThat(window.game().isPaused()).isTrue();
        assertThat(window.replay().length())
                .isPositive()
                .isEqualTo(window.game().stepCount());
    }

    private MenuGame named(String title) {
        return games.stream()
                .filter(game -> game.title().equals(title))
                .findFirst()
                .orElseThrow();
    }
}
