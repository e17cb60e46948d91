/** The keys of a config, with one class for each part of it: their names, their bounds, and the checks among them. */
@NullMarked
package dev.subsoil.dig.internal.config.keys;

import org.jspecify.annotations.NullMarked;
