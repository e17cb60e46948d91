package dev.subsoil.mines.internal.format.mouse;

/** A replay that has been read and played out. Nothing writes to its parts any more. */
public record MouseGame(String format, PlayedGame game, PointerTrack track, Claims claims) {}
