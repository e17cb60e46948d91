package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Roster;

/** The bodies of one rule, oldest first. */
public final class FreeBodies extends Roster<FreeBody> {
    private boolean anyGone;

    FreeBodies() {
        super(new FreeBody[0]);
    }

    FreeBodies(FreeBodies other) {
        this();
        copyFrom(other);
    }

    @Override
    protected FreeBody blank() {
        return new FreeBody();
    }

    /** Adds a body whose state the caller must set. */
    public FreeBody add() {
        FreeBody body = append();
        body.gone = false;
        body.index = size() - 1;
        return body;
    }

    public boolean holds(FreeBody body) {
        return body.index < size() && get(body.index) == body;
    }

    /** The body keeps its place until {@link #sweep}, so that no loop over the list is upset. */
    public void remove(FreeBody body) {
        body.gone = true;
        anyGone = true;
    }

    public void sweep() {
        if (!anyGone) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            if (!get(i).gone) {
                get(i).index = kept;
                swap(kept++, i);
            }
        }
        resize(kept);
        anyGone = false;
    }

    void removeAll(Slots.Span span) {
        for (int i = 0; i < size(); i++) {
            if (get(i).span == span) {
                remove(get(i));
            }
        }
        sweep();
    }

    void copyFrom(FreeBodies other) {
        resize(other.size());
        for (int i = 0; i < size(); i++) {
            get(i).copyFrom(other.get(i));
        }
        anyGone = other.anyGone;
    }
}
