package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.internal.text.Unicode;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.format.layout.BoardStarts;
import dev.subsoil.mines.internal.format.layout.HillBoard;
import dev.subsoil.mines.internal.format.layout.MbfLayout;
import dev.subsoil.mines.internal.format.layout.SizedRows;
import dev.subsoil.mines.internal.format.layout.TathamSave;
import dev.subsoil.mines.internal.format.replay.AvfReader;
import dev.subsoil.mines.internal.format.replay.EvfReader;
import dev.subsoil.mines.internal.format.replay.MvfReader;
import dev.subsoil.mines.internal.format.replay.RawvfReader;
import dev.subsoil.mines.internal.format.replay.RmvReader;
import dev.subsoil.mines.internal.grid.TextLines;
import dev.subsoil.mines.view.PlayerView;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Tells the kinds of file apart and hands each to its reader. */
final class FileRecognizer {
    private static final String UNKNOWN_KIND =
            "none of the kinds that can be read: a text layout or position, MBF, .mine, .board, a Tatham game ID or save, AVF, RMV, MVF, EVF, RAWVF, or Subsoil's JSON";

    /** Several letters in a row, none of which is a tile. */
    private static final Pattern WORD = Pattern.compile("[A-Za-z&&[^FQXfqx]]{3}");

    /** How the JSON of a board starts, as we write it. A file may have one on each line. */
    private static final String OUR_BOARD = "{\"format\":\"subsoil-mines-board\"";

    private static final int SNIFFED_CHARS = 64;

    private FileRecognizer() {}

    static MinesFile read(byte[] content, OptionalInt totalMines) {
        FileLimits.requireSize(content.length, "");
        if (MbfLayout.hasDeclaredLength(content) && MbfLayout.resembles(content)) {
            return new MinesFile.OfBoard(MbfLayout.read(content));
        } else if (RmvReader.resembles(content)) {
            return Rmv.read(content);
        } else if (AvfReader.resembles(content)) {
            return Avf.read(content);
        } else if (MvfReader.resembles(content)) {
            return Mvf.read(content);
        } else if (EvfReader.resembles(content) && !MbfLayout.isCutShort(content)) {
            return Evf.read(content);
        }
        // Old recorders write names in the local code page, so a byte that does not fit is no error.
        String text = Unicode.decodeLeniently(content);
        if (text.chars().limit(SNIFFED_CHARS).allMatch(c -> c >= ' ' || Character.isWhitespace(c) || c == 0x1A)) {
            return readText(text, totalMines);
        } else if (MbfLayout.hasDeclaredLength(content) || MbfLayout.resembles(content)) {
            return new MinesFile.OfBoard(MbfLayout.read(content));
        } else if (text.startsWith("{") || text.startsWith("\0\0")) {
            return readJson(text); // Its refusal names the NUL bytes that a crash leaves in a save.
        }
        throw new InvalidDataException(
                "",
                "the file is cut short, or is " + UNKNOWN_KIND + ". Minesweeper X's MVR must be converted to RAWVF");
    }

    private static MinesFile readText(String text, OptionalInt totalMines) {
        TextLines lines = new TextLines(text);
        if (!lines.nextRow()) {
            throw new InvalidDataException("", "the file is empty");
        }
        String first = lines.line();
        if (first.startsWith("{") || first.startsWith("//") || first.startsWith("/*")) {
            boolean oneALine = first.startsWith(OUR_BOARD);
            return TextParts.read(
                    text,
                    BoardStarts.where(oneALine ? text : "", line -> line.startsWith(OUR_BOARD)),
                    FileRecognizer::readJson);
        } else if (first.startsWith("```")) {
            throw lines.error("", "the text is inside a Markdown fence; delete the lines that start with ```");
        } else if (hasSizes(first)) {
            return TextParts.read(text, BoardStarts.where(text, FileRecognizer::hasSizes), FileRecognizer::readSized);
        } else if (TathamId.startsAt(first)) {
            return TextParts.read(
                    text, BoardStarts.where(text, TathamId::startsAt), id -> new MinesFile.OfBoard(TathamId.read(id)));
        } else if (first.startsWith(TathamSave.START)) {
            return new MinesFile.OfBoard(TathamSave.read(text));
        } else if (MbfLayout.HEX.matcher(first).lookingAt()) {
            return new MinesFile.OfBoard(MbfLayout.readHex(text));
        } else if (RawvfReader.resembles(text)) {
            return Rawvf.read(text);
        } else if (WORD.matcher(first).find()) {
            throw lines.error("", "text that starts with " + Words.quote(first) + " is " + UNKNOWN_KIND);
        }
        return readRows(text, totalMines);
    }

    private static boolean hasSizes(String line) {
        return SizedRows.HEADER.matcher(line).matches();
    }

    /** Of the two formats that start with their sizes, only one shows its mines. */
    private static MinesFile readSized(String text) {
        return rowsHold(text, "mM")
                ? new MinesFile.OfBoard(HillBoard.read(text))
                : new MinesFile.OfPosition(MinePosition.read(text));
    }

    private static boolean rowsHold(String text, String symbols) {
        for (TextLines lines = new TextLines(text); lines.nextRow(); ) {
            for (int at = 0; at < lines.length(); at++) {
                if (symbols.indexOf(lines.charAt(at)) >= 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static MinesFile readRows(String text, OptionalInt totalMines) {
        if (rowsHold(text, ".") || (!totalMines.isPresent() && !rowsHold(text, "?"))) {
            return TextParts.read(text, BoardStarts.ofLayouts(text), rows -> new MinesFile.OfBoard(Board.parse(rows)));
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
                Shape.of(
                        (node, at) ->
                                node.has("tiles") ? "view" : node.path("format").asText(),
                        Shapes.TEXT::write));
        return switch (format) {
            case "" -> new MinesFile.OfConfig(MinesJson.readConfig(text));
            case "view" -> new MinesFile.OfPosition(MinesJson.readView(text));
            case "subsoil-mines-board" -> new MinesFile.OfBoard(MinesJson.readBoard(text));
            case "subsoil-mines-save" -> {
                SavedGame<MinesInput, MinesSnapshot> save = MinesJson.readSave(text);
                yield new MinesFile.OfSave(save.snapshot(), save.recording());
            }
            case "subsoil-mines-replay" -> new MinesFile.OfReplay(MinesJson.readReplay(text));
            default ->
                throw new InvalidDataException(
                        "format",
                        "this is a file of another kind: " + Words.quote(format) + ", not one of minesweeper's");
        };
    }
}
