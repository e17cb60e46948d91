/** The results of finished boards: their identity, and how tables of them merge. */
@NullMarked
package dev.subsoil.mines.internal.stats;

import org.jspecify.annotations.NullMarked;
