/** The application's part in the sample page: the pictures that the build makes for it, and the command that serves it. */
@NullMarked
package dev.subsoil.examples.page;

import org.jspecify.annotations.NullMarked;
