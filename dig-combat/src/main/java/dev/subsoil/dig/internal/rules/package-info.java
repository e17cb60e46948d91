/** The rules, one class each. They keep no state of their own: all of it is in the world. */
@NullMarked
package dev.subsoil.dig.internal.rules;

import org.jspecify.annotations.NullMarked;
