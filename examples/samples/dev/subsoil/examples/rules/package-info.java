/** Four rules of a host's own, each against the exported API alone. The game {@code tinkers-mine.json} uses them all. */
@NullMarked
package dev.subsoil.examples.rules;

import org.jspecify.annotations.NullMarked;
