package dev.subsoil.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFilesTest {
    private static final int SIZE = 3_000_000;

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
    void aProcessKilledWhileItSavesLeavesAWholeFile() throws Exception {
        Path file = folder.resolve("save");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (int delay : new int[] {0, 3, 11, 29}) {
            Process saver = new ProcessBuilder(
                            java, "-cp", System.getProperty("java.class.path"), Saver.class.getName(), file.toString())
                    .start();
            try {
                assertThat(saver.getInputStream().read())
                        .as("the first save is done")
                        .isEqualTo('!');
                Thread.sleep(delay);
            } finally {
                saver.destroyForcibly().waitFor();
            }

            String saved = Files.readString(file);
            assertThat(saved.length()).isEqualTo(SIZE);
            assertThat(saved.chars().distinct().count()).isEqualTo(1);
        }
    }

    /** Saves two contents by turns until it is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            for (int i = 0; i < 10_000; i++) {
                SaveFiles.write(Path.of(args[0]), (i % 2 == 0 ? "a" : "b").repeat(SIZE));
                System.out.print('!');
                System.out.flush();
            }
        }
    }
}
