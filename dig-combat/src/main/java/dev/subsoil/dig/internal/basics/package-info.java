/** The basic rules, which every game has. They reach the features only through the world's hooks. */
@NullMarked
package dev.subsoil.dig.internal.basics;

import org.jspecify.annotations.NullMarked;
