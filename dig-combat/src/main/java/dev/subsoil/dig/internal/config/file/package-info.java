/** Reads the files of a config, lays each over the one that it extends, and traces a problem to its line. */
@NullMarked
package dev.subsoil.dig.internal.config.file;

import org.jspecify.annotations.NullMarked;
