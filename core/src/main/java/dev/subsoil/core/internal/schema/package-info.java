/**
 * Declares the keys of a value once: their names, types and bounds. Checks, JSON, schemas and the reference pages all
 * follow from that. Nothing here needs Jackson, and nothing links a lambda, which would slow a cold start.
 */
@NullMarked
package dev.subsoil.core.internal.schema;

import org.jspecify.annotations.NullMarked;
