/** What reading a file and reading JSON both need to know about text. */
@NullMarked
package dev.subsoil.core.internal.text;

import org.jspecify.annotations.NullMarked;
