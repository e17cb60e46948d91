package dev.subsoil.examples.mines.art;

import dev.subsoil.examples.sound.Sound;
import dev.subsoil.examples.sound.Sound.Voice;
import dev.subsoil.mines.MinesEvent;
import java.util.Optional;

/** What minesweeper sounds like. */
public final class MinesSounds {
    /** A bugle has only the notes of one harmonic series: here G, C, E and the G above. */
    public static final Sound BUGLE = Sound.notes(Voice.BRASS, 0.11, 72, 67, 72)
            .then(Sound.notes(Voice.BRASS, 0.3, 76))
            .then(Sound.notes(Voice.BRASS, 0.11, 72, 79, 76))
            .then(Sound.notes(Voice.BRASS, 0.2, 67))
            .then(Sound.notes(Voice.BRASS, 0.6, 79));

    static final Sound BLAST = Sound.slide(Voice.GRIT, 0.6, 84, 36);

    private static final Sound SPADE = Sound.notes(Voice.GRIT, 0.04, 100).quieter(0.4);
    private static final Sound OPENING = Sound.slide(Voice.GRIT, 0.22, 108, 88).quieter(0.5);
    private static final Sound STAKE = Sound.notes(Voice.BELL, 0.08, 81).quieter(0.6);

    private MinesSounds() {}

    public static Optional<Sound> of(MinesEvent event) {
        if (event instanceof MinesEvent.CellsRevealed revealed) {
            return Optional.of(revealed.cells().size() > 8 ? OPENING : SPADE);
        } else if (event instanceof MinesEvent.MarkChanged) {
            return Optional.of(STAKE);
        } else if (event instanceof MinesEvent.MineTriggered) {
            return Optional.of(BLAST);
        }
        return event instanceof MinesEvent.Won ? Optional.of(BUGLE) : Optional.empty();
    }
}
