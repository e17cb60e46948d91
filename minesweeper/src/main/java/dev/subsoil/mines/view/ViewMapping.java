package dev.subsoil.mines.view;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.mines.internal.json.tiles.ViewJson;

/** Lets a host's own mapper write and read a view. */
final class ViewMapping {
    private static final Codec<PlayerView> VIEW = new ViewJson();

    private ViewMapping() {}

    static final class Writer extends CodecSerializer<PlayerView> {
        Writer() {
            super(VIEW);
        }
    }

    static final class Reader extends CodecDeserializer<PlayerView> {
        Reader() {
            super(VIEW);
        }
    }
}
