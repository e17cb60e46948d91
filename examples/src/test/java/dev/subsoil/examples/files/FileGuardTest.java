package dev.subsoil.examples.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.examples.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileGuardTest {
    private static final String SAVE = "{\"format\": \"subsoil-dig-save\", \"version\": 1}";

    @TempDir
    Path folder;

    @Test
    void aSaveThatIsCarriedOnGivesWayOnlyToASave() throws IOException {
        Path save = Files.writeString(folder.resolve("s"), SAVE);

        assertThatCode(() ->
                        loading(save).writes("--save", save, FileKind.DIG_SAVE).check())
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> loading(save)
                        .writes("--record", save, FileKind.DIG_REPLAY)
                        .check())
                .hasMessage("--record " + save + " would replace the file that --load reads; name another");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileIsKnownByEveryNameThatLeadsToIt() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), SAVE);
        Path here = Files.createSymbolicLink(folder.resolve("here"), folder);
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling"), Path.of("here/sub/new"));

        assertThat(FileGuard.isSameFile(old, Files.createLink(folder.resolve("hard"), old)))
                .isTrue();
        assertThat(FileGuard.isSameFile(old, here.resolve("./old"))).isTrue();
        assertThat(FileGuard.isSameFile(folder.resolve("sub/new"), dangling)).isTrue();
        assertThat(FileGuard.isSameFile(folder.resolve("new"), dangling)).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEmptyFileAndADeviceHaveNothingToLose() throws IOException {
        FileGuard guard = new FileGuard()
                .writes("--one", Files.createFile(folder.resolve("empty")), FileKind.DIG_SAVE)
                .writes("--two", Path.of("/dev/null"), FileKind.DIG_SAVE)
                .writes("--three", Path.of("/dev/null"), FileKind.DIG_REPLAY);

        assertThatCode(guard::check).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF" + SAVE,
                "{\"config\": {\"format\": 1}, \"format\": \"subsoil-dig-save\"}",
                "{\"format\": \"subsoil-dig-save\", \"sta"
            })
    void aSaveIsToldByItsOwnFormatEvenIfItIsCutShort(String text) {
        byte[] content = text.getBytes(StandardCharsets.UTF_8);

        assertThat(FileKind.DIG_SAVE.holds(content)).isTrue();
        assertThat(FileKind.DIG_REPLAY.holds(content)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play @config --save @config                  | is not a dig save
            play saltglow --record @config               | is not a dig replay
            play saltglow --save @new --record @new      | --save and --record both name
            play minesweeper --csv @new --record @new    | --record and --csv both name
            play minesweeper --board @board --save @board | the file that --board reads
            play minesweeper --record @config            | is not a minesweeper replay
            dig run @config --bot --save @config         | is not a dig save
            """)
    void playRefusesBeforeItOpensAWindow(String arguments, String message) throws IOException {
        Path config = Files.writeString(folder.resolve("config"), "{\"extends\": \"saltglow\"}");
        Files.writeString(folder.resolve("board"), "..*\n...\n");
        String[] words = arguments.split(" +", -1);
        for (int index = 0; index < words.length; index++) {
            words[index] = words[index].replace("@", folder + "/");
        }
        StringWriter err = new StringWriter();

        assertThat(Main.commandLine().setErr(new PrintWriter(err)).execute(words))
                .isEqualTo(2);
        assertThat(err.toString()).contains(message);
        assertThat(config).hasContent("{\"extends\": \"saltglow\"}");
    }

    private static FileGuard loading(Path save) {
        return new FileGuard().carriesOn("--load", save, FileKind.DIG_SAVE);
    }
}
