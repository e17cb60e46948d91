package dev.subsoil.mines.internal.stats;

/** What a record holds of one board: its row, or that it was given up. */
public sealed interface Entry permits Row, GivenUp {}
