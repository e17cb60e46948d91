package dev.subsoil.dig.internal.config.file;

import dev.subsoil.core.internal.mapper.ShapeTable;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.core.internal.schema.Key;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.core.internal.schema.Union;
import dev.subsoil.dig.config.DigCombatConfig;

/** Finds the shape of a config and of any part of one, for a host's own {@code ObjectMapper}. */
public final class PartShapes {
    public static final ShapeTable TABLE =
            collect(ConfigFile.WHOLE, new ShapeTable().with(DigCombatConfig.class, ConfigFile.FILE));

    private PartShapes() {}

    /** Adds a shape if it has a type of its own, and every such shape inside it. */
    private static <T> ShapeTable collect(Shape<T> shape, ShapeTable table) {
        if (shape instanceof Struct<T> struct) {
            ShapeTable all = table.with(struct.type, struct);
            for (Key<?> key : struct.keysOf(struct.blank())) {
                all = collect(key.shape, all);
            }
            return all;
        } else if (shape instanceof Union<T> union) {
            return table.with(union.type, union);
        } else if (shape instanceof Converted<T, ?> converted) {
            return table.with(converted.type, converted);
        }
        return shape instanceof Containers.Holder holder ? collect(holder.element(), table) : table;
    }

    public static final class Writer extends ShapeTable.Writer {
        public Writer() {
            super(TABLE);
        }
    }

    public static final class Reader extends ShapeTable.Reader {
        public Reader() {
            super(TABLE);
        }
    }
}
