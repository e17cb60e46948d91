import org.jspecify.annotations.NullMarked;

/** Underground arcade combat as data-driven rules. Start at {@link dev.subsoil.dig.DigCombat}. */
@NullMarked
module dev.subsoil.dig {
    requires transitive dev.subsoil.core;
    requires static org.immutables.value.annotations;
    // The Javadoc includes core's, whose module cannot be read without this one.
    requires static tools.jackson.databind;

    exports dev.subsoil.dig;
    exports dev.subsoil.dig.config;
    exports dev.subsoil.dig.event;
    exports dev.subsoil.dig.field;
    exports dev.subsoil.dig.match;
    exports dev.subsoil.dig.preset;
    exports dev.subsoil.dig.rule;
    exports dev.subsoil.dig.state;

    // A host's own ObjectMapper makes the serializers and the builders that the value types name.
    opens dev.subsoil.dig to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.dig.field to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.dig.state to
            com.fasterxml.jackson.databind;
    opens dev.subsoil.dig.internal.config.file to
            com.fasterxml.jackson.databind;
}
