/** What the declarations of all config keys share: bounds, small shapes, and the places in a round. */
@NullMarked
package dev.subsoil.dig.internal.keys;

import org.jspecify.annotations.NullMarked;
