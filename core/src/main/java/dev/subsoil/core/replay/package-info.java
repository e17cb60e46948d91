/** Recording, playing back, verifying and rewinding any {@link dev.subsoil.core.Simulation}. */
@NullMarked
package dev.subsoil.core.replay;

import org.jspecify.annotations.NullMarked;
