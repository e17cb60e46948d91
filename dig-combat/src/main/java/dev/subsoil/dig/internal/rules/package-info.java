/** The basic rules, which every game has. They reach the features only through the world's hooks. */
@NullMarked
package dev.subsoil.dig.internal.rules;

import org.jspecify.annotations.NullMarked;
