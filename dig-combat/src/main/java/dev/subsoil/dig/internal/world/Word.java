package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Copyable;
import java.util.ArrayList;
import java.util.List;

/** The state of the letters, which lasts through rounds and deaths. */
public final class Word extends Copyable {
    /** A bit for each letter that has been won. */
    public long got;

    public int current;
    public int timer;
    public long nextScore;

    public boolean has(int letter) {
        return (got >> letter & 1) != 0;
    }

    public List<Boolean> flags(int length) {
        List<Boolean> flags = new ArrayList<>(length);
        for (int letter = 0; letter < length; letter++) {
            flags.add(has(letter));
        }
        return flags;
    }

    Word copy() {
        return (Word) shallowCopy();
    }
}
