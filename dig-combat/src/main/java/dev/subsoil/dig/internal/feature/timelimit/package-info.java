/** The clock that ends a life. */
@NullMarked
package dev.subsoil.dig.internal.feature.timelimit;

import org.jspecify.annotations.NullMarked;
