package dev.subsoil.examples.mines.commands;

import java.nio.charset.Charset;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the name of a code page. */
final class CodePage implements ITypeConverter<Charset> {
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
