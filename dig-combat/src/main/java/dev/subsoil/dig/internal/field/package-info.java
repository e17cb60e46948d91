/** Earth, bodies and loose objects in integer units. It knows nothing of enemies or scores. */
@NullMarked
package dev.subsoil.dig.internal.field;

import org.jspecify.annotations.NullMarked;
