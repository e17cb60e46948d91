/**
 * Matches between players on several machines, with rollback. A {@link dev.subsoil.dig.match.MatchHost} plays seat 0
 * and relays, and each {@link dev.subsoil.dig.match.MatchGuest} plays another seat or watches. Neither has a socket, a
 * thread or a clock: your program carries their packets and tells them the time.
 */
@NullMarked
package dev.subsoil.dig.match;

import org.jspecify.annotations.NullMarked;
