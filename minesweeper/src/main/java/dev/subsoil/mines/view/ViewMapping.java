package dev.subsoil.mines.view;

import dev.subsoil.core.internal.mapper.ShapeTable;
import dev.subsoil.mines.internal.json.ViewJson;

/** Lets a host's own mapper write and read a view. */
final class ViewMapping {
    private static final ShapeTable TABLE = new ShapeTable().with(PlayerView.class, new ViewJson());

    private ViewMapping() {}

    static final class Writer extends ShapeTable.Writer {
        Writer() {
            super(TABLE);
        }
    }

    static final class Reader extends ShapeTable.Reader {
        Reader() {
            super(TABLE);
        }
    }
}
