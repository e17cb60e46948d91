/** The command line, which opens the windows and runs the tools. */
@NullMarked
package dev.subsoil.examples;

import org.jspecify.annotations.NullMarked;
