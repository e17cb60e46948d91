package dev.subsoil.examples.mines.commands;

import java.nio.charset.Charset;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the name of a code page. */
final class CodePage implements ITypeConverter<Charset> {
    static final String HELP =
            "The code page of players' names in files that state none, such as GBK (default: Latin-1).";

    @Override
    public Charset convert(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException(
                    "\"" + name + "\" is not a code page; name one such as GBK, windows-1250 or UTF-8");
        }
    }
}
