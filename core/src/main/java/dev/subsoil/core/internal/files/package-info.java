/** Puts bytes on a disk safely. Only here do the libraries wait, read a clock or look at their thread. */
@NullMarked
package dev.subsoil.core.internal.files;

import org.jspecify.annotations.NullMarked;
