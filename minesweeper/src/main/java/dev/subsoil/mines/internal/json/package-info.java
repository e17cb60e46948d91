/** JSON that more than one package needs. */
@NullMarked
package dev.subsoil.mines.internal.json;

import org.jspecify.annotations.NullMarked;
