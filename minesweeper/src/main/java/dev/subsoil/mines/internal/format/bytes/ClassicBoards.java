package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Tiling;
import java.util.ArrayList;
import java.util.List;

/** Other programs' formats know one kind of board, and would give any other's mines the wrong numbers. */
public final class ClassicBoards {
    private ClassicBoards() {}

    public static void require(Geometry geometry, String format) {
        List<String> lacks = new ArrayList<>();
        if (geometry.tiling() == Tiling.HEX) {
            lacks.add("a hex grid");
        }
        if (geometry.wraps()) {
            lacks.add("edges that wrap");
        }
        if (!geometry.shape().isEmpty()) {
            lacks.add("a shape with holes");
        }
        if (!lacks.isEmpty()) {
            throw refusal(String.join(" or ", lacks), format);
        }
    }

    public static InvalidDataException refusal(String feature, String format) {
        return new InvalidDataException("", format + " cannot hold " + feature + "; Subsoil's own JSON can");
    }
}
