/** Items that pay, give a life or an effect, open a gate or end the round. */
@NullMarked
package dev.subsoil.dig.internal.feature.items;

import org.jspecify.annotations.NullMarked;
