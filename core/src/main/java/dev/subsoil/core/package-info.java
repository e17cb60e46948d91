/** The values, errors and contracts that the games have in common. */
@NullMarked
package dev.subsoil.core;

import org.jspecify.annotations.NullMarked;
