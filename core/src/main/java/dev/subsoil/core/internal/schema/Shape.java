package dev.subsoil.core.internal.schema;

/**
 * What a value may be. {@link Shapes} makes the plain ones, and a {@link Struct} lists the keys of an object.
 *
 * @param <T> the value's type in Java
 */
public interface Shape<T> {
    /** Reports all that is wrong with a value, and tells the check what it takes as JSON. */
    void check(T value, Place at);
}
