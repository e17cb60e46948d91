/** What happened in a step. */
@NullMarked
package dev.subsoil.dig.event;

import org.jspecify.annotations.NullMarked;
