/** The word that is collected from letter carriers. */
@NullMarked
package dev.subsoil.dig.internal.feature.word;

import org.jspecify.annotations.NullMarked;
