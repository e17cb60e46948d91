import org.jspecify.annotations.NullMarked;

/** What every Subsoil game shares: cells, randomness, time, replays and save files. */
@NullMarked
@SuppressWarnings("module") // The games are compiled after this module.
module dev.subsoil.core {
    requires transitive com.fasterxml.jackson.databind;
    requires static transitive org.jspecify;
    requires static tools.jackson.databind;
    requires static org.immutables.value.annotations;

    exports dev.subsoil.core;
    exports dev.subsoil.core.replay;
    exports dev.subsoil.core.internal to
            dev.subsoil.dig,
            dev.subsoil.mines;
    exports dev.subsoil.core.internal.jackson3 to
            dev.subsoil.dig,
            dev.subsoil.mines,
            tools.jackson.databind;
    exports dev.subsoil.core.internal.mapper to
            dev.subsoil.dig,
            dev.subsoil.mines,
            com.fasterxml.jackson.databind;
    exports dev.subsoil.core.internal.text to
            dev.subsoil.mines;
    exports dev.subsoil.core.internal.schema to
            dev.subsoil.dig,
            dev.subsoil.mines;
    exports dev.subsoil.core.internal.random to
            dev.subsoil.dig;
    exports dev.subsoil.core.internal.json to
            dev.subsoil.dig,
            dev.subsoil.mines;
}
