/** The scores that are worth a life. */
@NullMarked
package dev.subsoil.dig.internal.feature.extralives;

import org.jspecify.annotations.NullMarked;
