package dev.subsoil.dig.internal.field;

/** The ways in which a body can get about. */
public enum Passage {
    TUNNELS_AROUND_OBJECTS(true, true),
    TUNNELS(true, false),
    EARTH_AROUND_OBJECTS(false, true),
    EARTH(false, false);

    final boolean needsTunnel;
    final boolean avoidsObjects;

    Passage(boolean needsTunnel, boolean avoidsObjects) {
        this.needsTunnel = needsTunnel;
        this.avoidsObjects = avoidsObjects;
    }

    int exits(Earth earth, int cell) {
        return needsTunnel ? earth.joins(cell) : earth.grid.exits(cell);
    }
}
