/** Rules of a host's own, each against the exported API alone. The games in {@code examples/games} use them. */
@NullMarked
package dev.subsoil.examples.rules;

import org.jspecify.annotations.NullMarked;
