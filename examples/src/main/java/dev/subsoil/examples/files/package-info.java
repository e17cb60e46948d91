/** File handling that the commands of both games share. */
@NullMarked
package dev.subsoil.examples.files;

import org.jspecify.annotations.NullMarked;
