package dev.subsoil.dig.internal.world;

/** The planes of an observation that features draw on. A point outside the field is passed over. */
public interface Planes {
    void markFlame(int x, int y);

    void markWeapon(Player owner, int x, int y);
}
