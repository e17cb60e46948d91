package dev.subsoil.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFilesTest {
    @TempDir
    Path folder;

    @Test
    void replacesAFileAndLeavesNothingBesideIt() throws IOException {
        Path file = folder.resolve("new/folder/save.json");
        SaveFiles.write(file, "first");
        SaveFiles.write(file, "sécond");

        assertThat(Files.readString(file)).isEqualTo("sécond");
        assertThat(file.getParent().toFile().list()).containsExactly("save.json");
    }

    @Test
    void aLeftOverTemporaryFileIsNoObstacle() throws IOException {
        Files.writeString(folder.resolve("save.0.tmp"), "half");
        SaveFiles.write(folder.resolve("save"), "whole");

        assertThat(SaveFiles.read(folder.resolve("save"))).isEqualTo("whole");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void readsUnicodeWithAndWithoutAMark(String charset) {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(SaveFiles.decode((mark + "{\"é\": 1}").getBytes(Charset.forName(charset))))
                    .isEqualTo("{\"é\": 1}");
        }
    }

    @Test
    void keepsAReplacementCharacterThatTheFileReallyHolds() {
        assertThat(SaveFiles.decode("caf\uFFFD".getBytes(StandardCharsets.UTF_8)))
                .isEqualTo("caf\uFFFD");
    }

    @Test
    void namesTheLineOfAnotherEncoding() {
        assertThatThrownBy(() -> SaveFiles.decode("{\n\"é\": 1}".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContainingAll("save it as UTF-8", "(line 2)");
    }

    @Test
    void saysWhyAFileCannotBeUsed() throws IOException {
        Path large = folder.resolve("large");
        try (var file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength(SaveFiles.MAX_BYTES + 1L);
        }

        assertThatThrownBy(() -> SaveFiles.read(large)).hasMessageContaining("limit of 32 MB");
        assertThatThrownBy(() -> SaveFiles.read(folder.resolve("none"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> SaveFiles.read(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> SaveFiles.write(large.resolve("save"), "x")).hasMessageContaining("is not a folder");
    }

    @Test
    void anEmptyFileWithAMarkIsEmptyText() {
        assertThat(SaveFiles.decode(new byte[] {(byte) 0xFF, (byte) 0xFE})).isEmpty();
        assertThat(SaveFiles.decode(new byte[0])).isEmpty();
    }

    @Test
    void refusesHalfACharacterAndKeepsTheOldFile() {
        Path file = folder.resolve("save");
        SaveFiles.write(file, "A\uD83D\uDE00");

        assertThatThrownBy(() -> SaveFiles.write(file, "A\uD83D")).hasMessageContaining("\\uD83D, is half of a");
        assertThat(SaveFiles.read(file)).isEqualTo("A\uD83D\uDE00");
    }

    @Test
    void anInterruptedThreadSavesAndLoadsAndStaysInterrupted() {
        Path file = folder.resolve("save");
        String read;
        boolean stayed;
        Thread.currentThread().interrupt();
        try {
            SaveFiles.write(file, "last words");
            read = SaveFiles.read(file);
        } finally {
            stayed = Thread.interrupted();
        }

        assertThat(stayed).isTrue();
        assertThat(read).isEqualTo("last words");
    }

    @Test
    void interruptsInMidWriteLoseNothing() throws Exception {
        Path file = folder.resolve("save");
        FutureTask<Void> saves = new FutureTask<>(
                () -> IntStream.range(0, 20).forEach(i -> SaveFiles.write(file, "x".repeat(500_000) + i)), null);
        Thread saver = new Thread(saves);
        saver.start();
        for (int i = 0; i < 30; i++) {
            saver.interrupt();
            Thread.sleep(1);
        }
        saves.get();

        assertThat(SaveFiles.read(file)).hasSize(500_002).endsWith("x19");
        assertThat(folder.toFile().list()).containsExactly("save");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
    @DisabledOnOs(OS.WINDOWS)
    void keepsTheMode(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("save"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

        SaveFiles.write(file, "new");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
        assertThat(file).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesAFileThatIsReadOnly() throws IOException {
        Path file = Files.writeString(folder.resolve("save"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        assertThatThrownBy(() -> SaveFiles.write(file, "new"))
                .hasMessageEndingWith("cannot be written: it is read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesAFileInAReadOnlyFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("save"), "old");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assumeFalse(Files.isWritable(folder), "root can write to any folder");

        assertThatThrownBy(() -> SaveFiles.write(file, "new")).hasMessageEndingWith("its folder is read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileGetsTheModeOfAPlainOne() throws IOException {
        SaveFiles.write(folder.resolve("save"), "new");

        assertThat(Files.getPosixFilePermissions(folder.resolve("save")))
                .isEqualTo(Files.getPosixFilePermissions(Files.writeString(folder.resolve("plain"), "new")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void takesTheLongestNameThatAFileCanHave() {
        Path file = folder.resolve("n".repeat(255));
        SaveFiles.write(file, "whole");

        assertThat(file).hasContent("whole");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughLinksToAFileThatDoesNotExistYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("second"));
        Files.createSymbolicLink(folder.resolve("second"), Path.of("cloud/save"));
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        SaveFiles.write(link, "whole");

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("cloud/save")).hasContent("whole");
        assertThatThrownBy(() -> SaveFiles.write(loop, "x")).hasMessageContaining("go round in a circle");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeStaysAPipe() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        var heard = CompletableFuture.supplyAsync(() -> SaveFiles.read(pipe));

        SaveFiles.write(pipe, "through");

        assertThat(heard.get(30, TimeUnit.SECONDS)).isEqualTo("through");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    void writesIntoAnotherFileSystem() throws IOException {
        try (var zip = FileSystems.newFileSystem(folder.resolve("saves.zip"), Map.of("create", "true"))) {
            SaveFiles.write(zip.getPath("slot"), "first");
            SaveFiles.write(zip.getPath("slot"), "second");

            assertThat(SaveFiles.read(zip.getPath("slot"))).isEqualTo("second");
        }
    }
}
