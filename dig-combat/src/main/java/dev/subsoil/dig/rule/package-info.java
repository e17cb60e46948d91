/** Mechanics of a host's own. Start at {@link dev.subsoil.dig.rule.DigRule}. */
@NullMarked
package dev.subsoil.dig.rule;

import org.jspecify.annotations.NullMarked;
