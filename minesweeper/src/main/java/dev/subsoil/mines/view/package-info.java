/** What a player can see of a board: all that a renderer needs, and all that the solver is given. */
@NullMarked
package dev.subsoil.mines.view;

import org.jspecify.annotations.NullMarked;
