module consumer {
    requires dev.subsoil.dig;
    requires dev.subsoil.mines;

    opens consumer to
            com.fasterxml.jackson.databind;
}
