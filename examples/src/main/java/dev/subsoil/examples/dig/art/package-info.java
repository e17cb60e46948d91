/**
 * The pictures of the dig games, all drawn in code. Each is drawn around the origin in hundredths of a cell, facing
 * right, and knows nothing of where it stands.
 */
@NullMarked
package dev.subsoil.examples.dig.art;

import org.jspecify.annotations.NullMarked;
