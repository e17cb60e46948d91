/** The weapon that hooks an enemy and finishes it in stages. */
@NullMarked
package dev.subsoil.dig.internal.feature.harpoon;

import org.jspecify.annotations.NullMarked;
