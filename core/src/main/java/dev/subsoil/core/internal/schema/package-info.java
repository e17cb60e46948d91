/**
 * Declares the form of a value once, as a {@link dev.subsoil.core.internal.schema.Shape}. Reading, writing, checks,
 * comparisons, JSON Schemas and the reference pages all follow from that. Only reading needs Jackson, and checking a
 * config links no lambda, which would slow a cold start.
 */
@NullMarked
package dev.subsoil.core.internal.schema;

import org.jspecify.annotations.NullMarked;
