/** What the formats share: reading fields, lists and bitmaps of mines, and the limits. */
@NullMarked
package dev.subsoil.mines.internal.format.bytes;

import org.jspecify.annotations.NullMarked;
