/** Enemies that the weapon must finish more than once. */
@NullMarked
package dev.subsoil.dig.internal.feature.hitpoints;

import org.jspecify.annotations.NullMarked;
