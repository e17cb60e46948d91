package dev.subsoil.examples.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.examples.dig.Shelves;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path home;

    @Test
    void onlyAnAbsolutePathIsUsed() {
        assertThat(DataFolder.usual(home.resolve("xdg").toString(), "?", false)).isEqualTo(home.resolve("xdg"));
        assertThat(DataFolder.usual("xdg/subsoil", home.toString(), false))
                .isEqualTo(home.resolve(".local/share/subsoil"));
        assertThat(DataFolder.usual("null\\Subsoil\\data", home.toString(), true))
                .isEqualTo(home.resolve("AppData/Roaming/Subsoil/data"));
        assertThatThrownBy(() -> DataFolder.usual("?/.local", "?", false)).hasMessageContaining("--data");
    }

    @Test
    void eachGameHasItsOwnQuickSaveInTheDataFolder() {
        Path data = home.resolve("data");
        Shelves shelves = new Shelves(new DataFolder(data));

        assertThat(List.of("key-run-1.0.json", "key-run-1.1.json", "a/game.json", "b/game.json", "saltglow.json"))
                .map(file -> shelves.of(home.resolve(file).toString()).saves().quickSave())
                .doesNotHaveDuplicates()
                .doesNotContain(shelves.of("saltglow").saves().quickSave())
                .allMatch(save -> save.startsWith(data));
    }

    @Test
    void playAndTheMenuShareTheSavesOfAGame() {
        Shelves shelves = new Shelves(new DataFolder(home));
        Path own = home.resolve("games/mine.json");
        SaveFiles.write(own, "{}");

        assertThat(shelves.of("SaltGlow").saves().quickSave())
                .isEqualTo(home.resolve("saltglow/saves/quick.save.json"));
        assertThat(shelves.of("games/honey-seam.json").saves().quickSave())
                .isEqualTo(home.resolve("honey-seam/saves/quick.save.json"));
        assertThat(shelves.of(own.toString()).saves().quickSave())
                .isEqualTo(shelves.ofOwnGame(own).saves().quickSave());
    }

    @Test
    void aQuickSaveOfAnEarlierReleaseIsLoadedUntilThereIsANewOne() {
        Path former = home.resolve(".subsoil/game.save.json");
        SaveFiles.write(former, "{}");
        Saves saves = new Saves(new Folder(home.resolve("game")), List.of(former));
        assertThat(saves.quickLoad()).isEqualTo(former);

        SaveFiles.write(saves.quickSave(), "{}");
        assertThat(saves.quickLoad()).isEqualTo(saves.quickSave());
        assertThat(saves.newestFirst(problem -> {})).contains(former);
    }
}
