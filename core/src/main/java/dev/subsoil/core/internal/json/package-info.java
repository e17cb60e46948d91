/**
 * JSON for the games, and not part of the API. One {@link dev.subsoil.core.internal.json.Codec} describes a type for
 * reading, writing and its schema, so the three cannot drift apart, and nothing depends on reflection.
 */
@NullMarked
package dev.subsoil.core.internal.json;

import org.jspecify.annotations.NullMarked;
