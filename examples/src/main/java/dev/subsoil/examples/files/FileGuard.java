package dev.subsoil.examples.files;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sees that a command replaces none of its inputs, no other of its outputs and no file of another kind, and that its
 * outputs can be written. A command names its files, of which null is one not given, and checks before it does any work.
 *
 * <pre>{@code
 * new FileGuard()
 *         .reads("--inputs", inputs)
 *         .carriesOn("--load", load, FileKind.DIG_SAVE)
 *         .writes("--save", save, FileKind.DIG_SAVE)
 *         .writes("--record", record, FileKind.DIG_REPLAY)
 *         .check();
 * }</pre>
 */
public final class FileGuard {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    private record Input(String option, Path file, @Nullable FileKind renewedAs) {}

    private record Output(String option, Path file, FileKind kind) {}

    private final List<Input> inputs = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();

    /** Names a file that the command reads, and the option or the argument that gave it. */
    public FileGuard reads(String option, @Nullable Path file) {
        if (file != null) {
            inputs.add(new Input(option, file, null));
        }
        return this;
    }

    /** Names an input that the command carries on, so that an output of its own kind may take its place. */
    public FileGuard carriesOn(String option, @Nullable Path file, FileKind kind) {
        if (file != null) {
            inputs.add(new Input(option, file, kind));
        }
        return this;
    }

    /** Names a file that the command writes. A pipe or a device replaces nothing, so it is always allowed. */
    public FileGuard writes(String option, @Nullable Path file, FileKind kind) {
        if (file != null && !isStream(file)) {
            outputs.add(new Output(option, file, kind));
        }
        return this;
    }

    /** Throws a {@link SubsoilException} that names the first output at fault. It changes no file. */
    public void check() {
        for (int index = 0; index < outputs.size(); index++) {
            Output output = outputs.get(index);
            requireWritable(output);
            for (Output other : outputs.subList(0, index)) {
                if (isSameFile(other.file(), output.file())) {
                    throw new SubsoilException(other.option() + " and " + output.option() + " both name "
                            + output.file() + "; one would replace the other");
                }
            }
            for (Input input : inputs) {
                if (!output.kind().equals(input.renewedAs()) && isSameFile(input.file(), output.file())) {
                    throw refusal(output, "would replace the file that " + input.option() + " reads; name another");
                }
            }
            requireOwnKind(output);
        }
    }

    /** Returns whether two paths lead to one file, which need not exist yet, by whatever links. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return (Files.exists(one) && Files.exists(other))
                    ? Files.isSameFile(one, other)
                    : destination(one, MOST_LINKS).equals(destination(other, MOST_LINKS));
        } catch (IOException unreachable) {
            return false; // Reading or writing it will say why.
        }
    }

    /** Returns whether a path is a pipe, a device or an open descriptor, which holds nothing to read back. */
    public static boolean isStream(Path file) {
        return Files.exists(file)
                && !Files.isDirectory(file)
                && (!Files.isRegularFile(file)
                        || Path.of("/dev").equals(file.getParent())
                        || file.startsWith("/dev/fd"));
    }

    private static Path destination(Path file, int linksLeft) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.exists(file)) {
            return file.toRealPath();
        } else if (Files.isSymbolicLink(file) && linksLeft > 0) {
            return destination(folder.resolve(Files.readSymbolicLink(file)), linksLeft - 1);
        }
        return destination(folder, linksLeft).resolve(file.getFileName()).normalize();
    }

    /** To find this out at the end would lose the work. */
    private static void requireWritable(Output output) {
        Path file = output.file();
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw refusal(output, "cannot be written; name a file in a folder that you can write to");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw refusal(output, "cannot be written, as it is read-only; name another");
        }
    }

    private static void requireOwnKind(Output output) {
        byte[] content = Files.exists(output.file()) ? SaveFiles.readBytes(output.file()) : new byte[0];
        if (content.length > 0 && !output.kind().holds(content)) {
            throw refusal(
                    output,
                    "would replace a file that is not " + output.kind().name() + "; name another, or remove that one");
        }
    }

    private static SubsoilException refusal(Output output, String reason) {
        return new SubsoilException(output.option() + " " + output.file() + " " + reason);
    }
}
