/** One description of the state, from which saves are written and read and checksums are made. */
@NullMarked
package dev.subsoil.dig.internal.save;

import org.jspecify.annotations.NullMarked;
