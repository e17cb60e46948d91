package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.format.Evf;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.format.Rawvf;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a replay in a format that other programs read. */
@Command(name = "convert", description = "Writes a replay as RAWVF or EVF, marked as converted.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class ConvertCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "IN", converter = InputFile.Name.class, description = InputFile.ANY_REPLAY)
    private InputFile input;

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write, whose name ends in .rawvf or .evf.")
    private Path output;

    @Option(names = "--player", paramLabel = "NAME", description = "The player's name (default: the replay's).")
    private @Nullable String player;

    @Option(names = "--code-page", paramLabel = "NAME", converter = CodePage.class, description = CodePage.HELP)
    private Charset codePage = StandardCharsets.ISO_8859_1;

    @Override
    public void run() {
        String format = formatByEnding();
        // A recorder's own file has a checksum that nothing can make again.
        FileKind converted = new FileKind(
                "a converted " + format + " replay",
                bytes -> MinesFile.read(bytes) instanceof MouseReplay old
                        && old.isConverted()
                        && old.format().equals(format));
        new FileGuard()
                .reads("IN", input.path())
                .writes("OUT", output, converted)
                .check();

        MinesFile content = input.read();
        MouseReplay read = content instanceof MouseReplay given ? given : MouseReplay.of(input.recording(content));
        MouseReplay replay = read.withPlayer(player == null ? read.player(codePage) : player);
        SaveFiles.write(
                output,
                format.equals("EVF") ? Evf.write(replay) : Rawvf.write(replay).getBytes(StandardCharsets.UTF_8));
        Report.of(command)
                .line(
                        output.toString(),
                        Labels.word(replay.end().status()) + ", time " + Labels.seconds(replay.millis()) + ", "
                                + Labels.count(replay.clicks().total(), "click", "clicks") + ", mode "
                                + Labels.word(replay.mode()));
    }

    private String formatByEnding() {
        String name = output.toString().toUpperCase(Locale.ROOT);
        if (!name.endsWith(".EVF") && !name.endsWith(".RAWVF")) {
            throw new SubsoilException(
                    output + " does not say which format to write; its name must end in .rawvf or .evf");
        }
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
