/** Decides whether a config can be played: each key through {@code keys}, and then its rounds and its size. */
@NullMarked
package dev.subsoil.dig.internal.config;

import org.jspecify.annotations.NullMarked;
