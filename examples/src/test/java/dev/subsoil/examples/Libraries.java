package dev.subsoil.examples;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.mines.Board;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The three published modules, as their descriptors have them. */
final class Libraries {
    private Libraries() {}

    /** Returns the packages that any user may import. */
    static List<String> exportedPackages() {
        Path[] modules = Stream.of(Cell.class, DigCombat.class, Board.class)
                .map(Libraries::location)
                .toArray(Path[]::new);
        return ModuleFinder.of(modules).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(Exports::source)
                .sorted()
                .toList();
    }

    private static Path location(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
