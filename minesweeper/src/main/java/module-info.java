import org.jspecify.annotations.NullMarked;

/** Minesweeper: the board, the timed game, the construction kit, the solver and the formats that players share. */
@NullMarked
module dev.subsoil.mines {
    requires transitive dev.subsoil.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires static org.immutables.value.annotations;
    // The Javadoc includes core's, whose module cannot be read without this one.
    requires static tools.jackson.databind;

    exports dev.subsoil.mines;
    exports dev.subsoil.mines.format;
    exports dev.subsoil.mines.kit;
    exports dev.subsoil.mines.review;
    exports dev.subsoil.mines.solver;
    exports dev.subsoil.mines.view;

    // A host's own mapper makes the serializers, which are not public.
    opens dev.subsoil.mines to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.mines.format to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.mines.solver to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.mines.view to
            com.fasterxml.jackson.databind;
}
