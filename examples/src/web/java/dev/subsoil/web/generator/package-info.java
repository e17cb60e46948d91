/** Builds the npm package from the libraries' Java types. {@link dev.subsoil.web.generator.Api} says what is in it. */
@NullMarked
package dev.subsoil.web.generator;

import org.jspecify.annotations.NullMarked;
