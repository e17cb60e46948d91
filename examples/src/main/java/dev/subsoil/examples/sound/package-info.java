/** Sounds made from arithmetic, so that the examples ship no audio files. */
@NullMarked
package dev.subsoil.examples.sound;

import org.jspecify.annotations.NullMarked;
