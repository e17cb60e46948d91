package dev.subsoil.examples.dig;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.check.GameCheck;
import dev.subsoil.examples.dig.preview.Sheet;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.rules.ClassPathRules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows a designer a whole game at a glance. */
@Command(
        name = "preview",
        description = "Draws every round into one picture, with the route to the exit and what is sealed off.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class PreviewCommand implements Runnable {
    private static final FileKind PNG = new FileKind(
            "a PNG picture", content -> new String(content, StandardCharsets.ISO_8859_1).startsWith("PNG", 1));

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = Games.DESCRIPTION)
    private String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PNG",
            description = "The file to write. The default is GAME-preview.png, in the present folder.")
    private @Nullable Path output;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Override
    public void run() {
        DigCombatConfig config = options.config(name);
        DigCombat.createDigCombat(config, ClassPathRules.all()); // It refuses what the options have made invalid.
        Path file = output != null
                ? output
                : Path.of(Path.of(name).getFileName().toString().replaceFirst("\\.json$", "") + "-preview.png");
        new FileGuard().writes("--output", file, PNG).check();
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new SubsoilException("--output: " + file + " must end in .png, as that is what is written");
        }
        GameCheck check = new GameCheck(config);
        SaveFiles.write(file, png(Sheet.draw(config.name().orElse(Games.title(name)), check)));
        PrintWriter out = spec.commandLine().getOut();
        out.println("Wrote " + file + ".");
        check.errors().forEach(out::println);
    }

    private static byte[] png(Picture picture) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.setUseCache(false);
            ImageIO.write(picture.image(), "png", bytes);
        } catch (IOException e) {
            throw new SubsoilException("the picture cannot be encoded: " + e.getMessage(), e);
        }
        return bytes.toByteArray();
    }
}
