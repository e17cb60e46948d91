/** The nest, its food, and the monsters that the food summons. */
@NullMarked
package dev.subsoil.dig.internal.feature.nest;

import org.jspecify.annotations.NullMarked;
