/** The bonus item that is earned by making objects fall. */
@NullMarked
package dev.subsoil.dig.internal.feature.vegetable;

import org.jspecify.annotations.NullMarked;
