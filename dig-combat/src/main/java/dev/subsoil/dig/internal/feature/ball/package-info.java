/** The weapon that ricochets along tunnels. */
@NullMarked
package dev.subsoil.dig.internal.feature.ball;

import org.jspecify.annotations.NullMarked;
