package dev.subsoil.mines.format;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.internal.grid.TextLines;
import dev.subsoil.mines.view.PlayerView;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the kinds of file apart and hands each to its reader. */
final class FileRecognizer {
    private static final String UNKNOWN_KIND =
            "none of the kinds that can be read: a text layout or position, MBF, .mine, a Tatham game ID, RAWVF, EVF, or Subsoil's JSON";

    /** Several letters in a row, none of which is a tile. */
    private static final Pattern WORD = Pattern.compile("[A-Za-z&&[^FQXfqx]]{3}");

    private static final int SNIFFED_CHARS = 64;
    private static final int LARGE_BYTES = SaveFiles.MAX_BYTES / 4;
    private static final int UTF_8_MARK_BYTES = 3;

    private FileRecognizer() {}

    static MinesFile read(byte[] content, OptionalInt totalMines) {
        FileLimits.requireSize(content.length, "");
        if (Mbf.hasDeclaredLength(content) && Mbf.resembles(content)) {
            return new MinesFile.OfBoard(Mbf.read(content));
        }
        String text = decode(content);
        if (text.chars().limit(SNIFFED_CHARS).allMatch(c -> c >= ' ' || Character.isWhitespace(c) || c == 0x1A)) {
            return readText(text, totalMines);
        } else if (Mbf.hasDeclaredLength(content) || Mbf.resembles(content)) {
            return new MinesFile.OfBoard(Mbf.read(content));
        } else if (Evf.resembles(content)) {
            return Evf.read(content);
        }
        throw new InvalidDataException("", "the file is cut short, or is " + UNKNOWN_KIND);
    }

    /** Old recorders write players' names in the local code page. Nothing that we read is outside ASCII. */
    private static String decode(byte[] content) {
        if (content.length > LARGE_BYTES && IntStream.range(0, 4).allMatch(i -> content[i] != 0)) {
            // One character beyond Latin-1 would double the memory of the whole text.
            int mark = content[0] == (byte) 0xEF ? UTF_8_MARK_BYTES : 0;
            return new String(content, mark, content.length - mark, StandardCharsets.ISO_8859_1);
        }
        try {
            return SaveFiles.decode(content);
        } catch (InvalidDataException notUnicode) {
            return new String(content, StandardCharsets.ISO_8859_1);
        }
    }

    private static MinesFile readText(String text, OptionalInt totalMines) {
        TextLines lines = new TextLines(text);
        if (!lines.next()) {
            throw new InvalidDataException("", "the file is empty");
        }
        String first = lines.line();
        if (first.startsWith("{") || first.startsWith("//") || first.startsWith("/*")) {
            return readJson(text);
        } else if (first.startsWith("```")) {
            throw lines.error("", "the text is inside a Markdown fence; delete the lines that start with ```");
        } else if (MinePosition.HEADER.matcher(first).matches()) {
            return new MinesFile.OfPosition(MinePosition.read(text));
        } else if (TathamId.START.matcher(first).lookingAt()) {
            return new MinesFile.OfBoard(TathamId.read(text));
        } else if (Rawvf.resembles(text)) {
            return Rawvf.read(text);
        } else if (WORD.matcher(first).find()) {
            throw lines.error("", "text that starts with " + Words.quote(first) + " is " + UNKNOWN_KIND);
        } else if (text.contains(".") || (!totalMines.isPresent() && !text.contains("?"))) {
            return new MinesFile.OfBoard(Board.parse(text));
        }
        PlayerView view = PlayerView.parse(text, totalMines.orElse(0));
        if (!totalMines.isPresent()) {
            throw new InvalidDataException(
                    "position",
                    "the text does not say how many mines there are; give the total, or start it with a line such as "
                            + view.width() + "x" + view.height() + "x" + Math.max(1, view.width() * view.height() / 5));
        }
        return new MinesFile.OfPosition(view);
    }

    private static MinesFile readJson(String text) {
        String format = Json.read(
                text,
                Codec.of(
                        (node, at) ->
                                node.has("tiles") ? "view" : node.path("format").asText(),
                        TextNode::valueOf));
        return switch (format) {
            case "" -> new MinesFile.OfConfig(MinesJson.readConfig(text));
            case "view" -> new MinesFile.OfPosition(MinesJson.readView(text));
            case "subsoil-mines-board" -> new MinesFile.OfBoard(MinesJson.readBoard(text));
            case "subsoil-mines-save" -> new MinesFile.OfSave(MinesJson.readSnapshot(text));
            case "subsoil-mines-replay" -> new MinesFile.OfReplay(MinesJson.readReplay(text));
            default ->
                throw new InvalidDataException(
                        "format",
                        "this is a file of another kind: " + Words.quote(format) + ", not one of minesweeper's");
        };
    }
}
