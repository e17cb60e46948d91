/** What a feature needs to describe its state for saves and checksums. It knows no JSON. */
@NullMarked
package dev.subsoil.dig.internal.visit;

import org.jspecify.annotations.NullMarked;
