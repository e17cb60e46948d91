/** The generator behind {@code Rng}, which a game's state copies and hashes in place. */
@NullMarked
package dev.subsoil.core.internal.random;

import org.jspecify.annotations.NullMarked;
