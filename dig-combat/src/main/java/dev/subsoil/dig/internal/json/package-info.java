/** The JSON of configs. */
@NullMarked
package dev.subsoil.dig.internal.json;

import org.jspecify.annotations.NullMarked;
