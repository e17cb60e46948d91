/** Runs a host's own rules, and keeps their variables. */
@NullMarked
package dev.subsoil.dig.internal.feature.host;

import org.jspecify.annotations.NullMarked;
