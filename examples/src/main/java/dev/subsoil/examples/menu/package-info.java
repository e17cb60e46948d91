/** The menu of every game, with the saves and the verified scores that it keeps. */
@NullMarked
package dev.subsoil.examples.menu;

import org.jspecify.annotations.NullMarked;
