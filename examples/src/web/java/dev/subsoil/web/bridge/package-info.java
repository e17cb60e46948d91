/** The part of the npm package that is written by hand. The generated conversions call it, and TeaVM translates both. */
@NullMarked
package dev.subsoil.web.bridge;

import org.jspecify.annotations.NullMarked;
