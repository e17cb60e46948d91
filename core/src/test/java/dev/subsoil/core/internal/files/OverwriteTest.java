package dev.subsoil.core.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.SaveFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverwriteTest {
    private static final int SIZE = 600_000;

    /** Raise it with {@code -Dsubsoil.kills=N} for a long run. */
    private static final int KILLS = Integer.getInteger("subsoil.kills", 4);

    @TempDir
    Path folder;

    @Test
    void aRenameThatIsDeniedForAMomentIsTriedAgain() throws IOException {
        Path file = Files.writeString(folder.resolve("save"), "old");

        new Overwrite("new".getBytes(UTF_8), denied(3)).to(file);

        assertThat(file).hasContent("new");
    }

    @Test
    void aRenameThatStaysDeniedLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("save"), "old");

        assertThatThrownBy(() -> new Overwrite("new".getBytes(UTF_8), denied(1000)).to(file))
                .isInstanceOf(AccessDeniedException.class);

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("save");
    }

    @Test
    void aDraftIsRemovedOnlyOnceItsWriterIsDead() throws Exception {
        Process stalled = start(Stalled.class, folder.resolve("theirs"));
        try {
            SaveFiles.write(folder.resolve("ours"), "first");
            assertThat(folder.toFile().list()).hasSize(2);
        } finally {
            stalled.destroyForcibly().waitFor();
        }
        SaveFiles.write(folder.resolve("ours"), "second");

        assertThat(folder.toFile().list()).containsExactly("ours");
    }

    @Test
    void anEmptyDraftIsRemovedOnlyWhenItIsOldAndAUsersFileNever() throws IOException {
        Files.createFile(folder.resolve(".subsoil-young.tmp"));
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".subsoil-old.tmp")), FileTime.fromMillis(0));
        Files.writeString(folder.resolve("save.tmp"), "mine");

        SaveFiles.write(folder.resolve("save"), "whole");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".subsoil-young.tmp", "save.tmp", "save");
    }

    @Test
    @Tag("soak")
    void threadsAndProcessesThatAreKilledShareOneSlotAndItIsAlwaysWhole() throws Exception {
        Path slot = folder.resolve("slot");
        SaveFiles.write(slot, content(0));
        AtomicBoolean running = new AtomicBoolean(true);
        ExecutorService threads = Executors.newCachedThreadPool();
        List<CompletableFuture<Integer>> turns = new ArrayList<>();
        Runnable write = () -> SaveFiles.write(slot, content(1));
        for (Runnable job : List.of(write, () -> SaveFiles.write(slot, content(2)), () -> requireWhole(slot))) {
            turns.add(CompletableFuture.supplyAsync(() -> repeat(job, running), threads));
        }
        Process older = start(Saver.class, slot);
        try {
            for (int kill = 0; kill < KILLS; kill++) {
                Process killed = older;
                older = start(Saver.class, slot);
                boolean hadNoError = killed.isAlive();
                killed.destroyForcibly().waitFor();
                assertThat(hadNoError).isTrue();
            }
        } finally {
            older.destroyForcibly().waitFor();
            running.set(false);
            threads.shutdown();
        }

        assertThat(turns).allSatisfy(count -> assertThat(count.get()).isPositive());
        requireWhole(slot);
        write.run();
        assertThat(folder.toFile().listFiles(file -> file.length() > 0)).containsExactly(slot.toFile());
    }

    private static Overwrite.Rename denied(int times) {
        AtomicInteger tries = new AtomicInteger();
        return (from, to) -> {
            if (tries.getAndIncrement() < times) {
                throw new AccessDeniedException(to.toString());
            }
            Overwrite.moveAtomically(from, to);
        };
    }

    private static int repeat(Runnable job, AtomicBoolean running) {
        int count = 0;
        for (; running.get(); count++) {
            job.run();
        }
        return count;
    }

    private static byte[] content(int filler) {
        byte[] content = new byte[SIZE];
        Arrays.fill(content, (byte) filler);
        return content;
    }

    private static void requireWhole(Path slot) {
        byte[] found = SaveFiles.readBytes(slot);
        assertThat(found.length == SIZE && Arrays.equals(found, content(found[0])))
                .as("the slot is whole")
                .isTrue();
    }

    /** Returns once the process has printed its mark. */
    private static Process start(Class<?> main, Path file) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), main.getName(), file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(process.getInputStream().read()).isEqualTo('!');
        return process;
    }

    private static void mark() {
        System.out.print('!');
        System.out.flush();
    }

    /** Saves until it is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            for (int i = 0; i < 100_000; i++) {
                SaveFiles.write(Path.of(args[0]), content(i));
                if (i == 0) {
                    mark();
                }
            }
        }
    }

    /** Writes a draft, saves another file beside it, and then stalls before the rename. */
    static final class Stalled {
        private Stalled() {}

        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            new Overwrite(content(1), (from, to) -> {
                        SaveFiles.write(file.resolveSibling("ours"), "this must not unlock the draft");
                        mark();
                        System.in.read();
                    })
                    .to(file);
        }
    }
}
