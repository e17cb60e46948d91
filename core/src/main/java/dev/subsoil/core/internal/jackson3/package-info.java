/** Lets a host's Jackson 3 mapper use the JSON forms that are written for Jackson 2. Only such a mapper loads it. */
@NullMarked
package dev.subsoil.core.internal.jackson3;

import org.jspecify.annotations.NullMarked;
