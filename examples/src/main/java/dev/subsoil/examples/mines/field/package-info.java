/** The construction kit's mine field. */
@NullMarked
package dev.subsoil.examples.mines.field;

import org.jspecify.annotations.NullMarked;
