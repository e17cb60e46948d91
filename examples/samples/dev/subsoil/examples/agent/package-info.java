/** An agent that learns a dig game from its score alone. Start at {@link dev.subsoil.examples.agent.Training}. */
@NullMarked
package dev.subsoil.examples.agent;

import org.jspecify.annotations.NullMarked;
