/**
 * Lets TeaVM translate the part of Jackson that Subsoil uses. TeaVM finds these classes by itself when they are on its
 * class path, and a host calls none of them.
 */
@NullMarked
package dev.subsoil.teavm;

import org.jspecify.annotations.NullMarked;
