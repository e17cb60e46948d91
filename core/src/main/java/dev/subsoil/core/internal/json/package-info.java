/**
 * JSON for the games, and not part of the API. One {@link dev.subsoil.core.internal.json.Codec} reads and writes
 * a type, so the two cannot drift apart, and nothing depends on reflection.
 */
@NullMarked
package dev.subsoil.core.internal.json;

import org.jspecify.annotations.NullMarked;
