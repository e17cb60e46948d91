package dev.subsoil.mines.kit;

/**
 * What lies around a tile, each from 0 to 8.
 *
 * @param visible the neighbours that are revealed
 * @param marked the neighbours that carry a marker
 * @param mines the neighbours that hold a mine
 */
public record NeighborCounts(int visible, int marked, int mines) {}
