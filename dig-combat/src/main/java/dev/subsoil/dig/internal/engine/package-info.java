/** The lists that put the features in order: which there are, what each hears of, and the phases of a step. */
@NullMarked
package dev.subsoil.dig.internal.engine;

import org.jspecify.annotations.NullMarked;
