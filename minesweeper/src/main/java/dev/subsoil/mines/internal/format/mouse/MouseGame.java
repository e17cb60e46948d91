package dev.subsoil.mines.internal.format.mouse;

/** A replay that has been read and played out. Nothing writes to its parts any more. */
public record MouseGame(
        String format, PlayedGame game, PointerTrack track, MouseLog log, int cellPixels, Claims claims) {
    /** Returns the result, time and 3BV that a converted file states. */
    public Claims.Stated stated() {
        return claims.carriedOver(game.end(), game.millis());
    }
}
