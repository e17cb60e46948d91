/** Shared by the games and not part of the API: it may change in any release. */
@NullMarked
package dev.subsoil.core.internal;

import org.jspecify.annotations.NullMarked;
