/** Turns the integer state into the public values. */
@NullMarked
package dev.subsoil.dig.internal.view;

import org.jspecify.annotations.NullMarked;
