/** Carries a match's packets over WebSocket. Start at {@link dev.subsoil.examples.net.Connection}. */
@NullMarked
package dev.subsoil.examples.net;

import org.jspecify.annotations.NullMarked;
