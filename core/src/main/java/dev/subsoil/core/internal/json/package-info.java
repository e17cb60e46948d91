/** Takes shapes to JSON text and back through Jackson, within limits, and has the forms that both games store. */
@NullMarked
package dev.subsoil.core.internal.json;

import org.jspecify.annotations.NullMarked;
