/** What the commands share of the terminal. */
@NullMarked
package dev.subsoil.examples.console;

import org.jspecify.annotations.NullMarked;
