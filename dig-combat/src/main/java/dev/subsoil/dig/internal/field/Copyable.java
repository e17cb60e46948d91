package dev.subsoil.dig.internal.field;

/** A piece of state that is copied field by field, so that a new field cannot be forgotten. */
public abstract class Copyable implements Cloneable {
    protected final Object shallowCopy() {
        try {
            return clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
