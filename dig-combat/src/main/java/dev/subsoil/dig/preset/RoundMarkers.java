package dev.subsoil.dig.preset;

/**
 * A round's number as a tally to draw.
 *
 * @param big the whole tens
 * @param small the rest, 0 to 9
 */
public record RoundMarkers(int big, int small) {}
